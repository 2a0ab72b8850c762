"""Which of a site's words are forms of one, by Snowball's stemmers, which a browser lacks."""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

from Stemmer import Stemmer

from sheetpress.model.text.language import fallbacks

_WORD = re.compile(r"[^\W\d_]+")


def forms_by_stem(texts: Mapping[str, str]) -> dict[str, str]:
    """`texts` are by their language. Of two that have the same word, the later one stems it."""
    stems: dict[str, str] = {}
    for language, text in texts.items():
        words = sorted(set(_WORD.findall(text.lower())))
        with suppress(KeyError):  # Snowball does not know every language
            stemmer = Stemmer(fallbacks(language)[-1].replace("nb", "no"))
            stems.update(zip(words, stemmer.stemWords(words), strict=True))
    forms = defaultdict(list)
    for word, stem in stems.items():
        if word != stem:
            forms[stem].append(word)
    return {stem: " ".join(words) for stem, words in forms.items()}
