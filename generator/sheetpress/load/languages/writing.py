"""Writes a catalogue for a translator to fill in."""

import io
from collections.abc import Iterable, Mapping

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from sheetpress.load.languages.catalogue import Key
from sheetpress.load.languages.conventions import plural_rule
from sheetpress.load.languages.messages import Message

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
    width: int = 0,
) -> str:
    """With no `width`, each text is on one line, so that it can be searched for."""
    count, rule = plural_rule(tag)
    catalogue = Catalog()
    catalogue.mime_headers = [("Plural-Forms", f"nplurals={count}; plural={rule};")]
    for message in messages:
        forms = translations.get((message.context, message.english[0]), ())
        has_count = len(message.english) > 1
        added = catalogue.add(
            message.english if has_count else message.english[0],
            (*forms, *[""] * count)[:count] if has_count else "".join(forms[:1]),
            auto_comments=[message.meaning] if message.meaning else (),
            context=message.context or None,
        )
        added.flags.clear()
    written = io.BytesIO()
    write_po(written, catalogue, width=width, omit_header=True)
    remarks = "\n".join(f"# {line}".rstrip() for line in comment.splitlines())
    header = _HEADER.format(comment=remarks, tag=tag.replace("-", "_"), count=count, rule=rule)
    return header + written.getvalue().decode().rstrip() + "\n"
