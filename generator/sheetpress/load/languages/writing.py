"""Writes a catalogue for a translator to fill in."""

import io
import re
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from sheetpress.load.languages.catalogue import Key, read_catalogue
from sheetpress.load.languages.conventions import plural_rule
from sheetpress.load.languages.messages import Message
from sheetpress.model.problem import ProblemsError
from sheetpress.model.source import Source

_OWN_HEADER = re.compile(r'(?m)^\s*msgid\s+""\s+msgstr\b')
_CHARSET = re.compile(r"(Content-Type:.*charset=)[\w-]+")
_OBSOLETE = re.compile(r'(?m)^(?:#~(?! *msgstr).*\n)+(?:#~ *(?:msgstr|").*\n)+')
_HEADER = """{comment}
msgid ""
msgstr ""
"Language: {tag}\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals={count}; plural={rule};\\n"

"""


def catalogue_text(
    tag: str,
    messages: Iterable[Message],
    translations: Mapping[Key, tuple[str, ...]],
    comment: str,
    earlier: Source | None = None,
) -> str:
    """An `earlier` file stays as it was written, and only the messages that it lacks are added.

    Each text is on one line, so that it can be searched for.
    """
    count, rule = plural_rule(tag)
    remarks = "\n".join(f"# {line}".rstrip() for line in comment.splitlines())
    text = _HEADER.format(comment=remarks, tag=tag.replace("-", "_"), count=count, rule=rule)
    wanted = {(one.context, one.english[0]): one for one in messages}
    if earlier:
        own = _OBSOLETE.sub(partial(_revived, earlier, wanted), earlier.text + "\n")
        text = _CHARSET.sub(r"\1UTF-8", own, count=1) if _OWN_HEADER.search(own) else text + own
        present = read_catalogue(replace(earlier, text=text))
        count = max(present.plurals, default=count - 1) + 1
        wanted = {key: one for key, one in wanted.items() if key not in present.english}
    catalogue = Catalog()
    catalogue.mime_headers = [("Plural-Forms", f"nplurals={count}; plural={rule};")]
    for key, message in wanted.items():
        forms, has_count = translations.get(key, ()), len(message.english) > 1
        added = catalogue.add(
            message.english if has_count else message.english[0],
            (*forms, *[""] * count)[:count] if has_count else "".join(forms[:1]),
            auto_comments=[message.meaning] if message.meaning else (),
            context=message.context or None,
        )
        added.flags.clear()
    written = io.BytesIO()
    write_po(written, catalogue, width=0, omit_header=True)
    return f"{text.rstrip()}\n\n{written.getvalue().decode()}".rstrip() + "\n"


def _revived(file: Source, wanted: Container[Key], obsolete: re.Match[str]) -> str:
    """Translators' tools refuse a text that is there twice, even if once as obsolete."""
    entry = re.sub(r"(?m)^#~ *", "", obsolete[0].replace("#~|", "#|"))
    with suppress(ProblemsError):
        for key in read_catalogue(replace(file, text=entry)).english:
            if key in wanted and key not in read_catalogue(file).english:
                return f"#, fuzzy\n{entry}"
    return obsolete[0]
