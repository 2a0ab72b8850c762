"""A game's own words, in the project's language.

Rules always work on the words as the game's file has them, so a translation changes no verdict.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from sheetpress.model.text.language import ENGLISH, Language, Translation
from sheetpress.model.text.names import fold, in_words


@dataclass(frozen=True, eq=False)
class GameWords:
    """`translations` are by the text in the game's file.

    `vocabulary` has those of its texts that are values, such as choices and a table's cells, and
    `names` those of them that content may use to look a row up.
    """

    language: Language = ENGLISH
    translations: Mapping[str, Translation] = field(default_factory=dict)
    vocabulary: Collection[str] = ()
    names: Collection[str] = ()

    def find(self, text: str) -> Translation | None:
        return self.language.label(text) or self.translations.get(text)

    def say(self, text: str) -> str:
        """Any text of the game's."""
        found = self.find(text)
        return found.forms[0] if found else text

    def label(self, name: str) -> str:
        """What something with no label of its own is called: `paid_moves` is `Paid moves`."""
        return self.say(in_words(name))

    def value(self, text: str) -> str:
        """A value that may be the user's own text, which is left alone."""
        return self.values.get(text, text)

    def untranslated(self, printed: str) -> str:
        """The text behind a label, to name something by that must outlast a change of language."""
        return self._untranslated.get(fold(printed), printed)

    @cached_property
    def _untranslated(self) -> dict[str, str]:
        ours = {text: one for (of, text), one in self.language.messages.items() if not of}
        layers = (ours, self.translations, self.language.labels)
        return {fold(one.forms[0]): text for layer in layers for text, one in layer.items()}

    @cached_property
    def values(self) -> dict[str, str]:
        return {text: said for text in self.vocabulary if (said := self.say(text)) != text}

    @cached_property
    def originals(self) -> dict[str, str]:
        """The game's word for each folded translation. Its own words always mean themselves."""
        own = set(map(fold, self.vocabulary))
        pairs = ((fold(said), text) for text, said in reversed(self.values.items()))
        return {said: text for said, text in pairs if said not in own}

    def both_ways(self, text: str) -> tuple[str, ...]:
        """What a value, however it is capitalised, is a translation of or is translated as."""
        if not self.values:
            return ()
        others = (
            self.originals.get(fold(text)),
            self.values.get(text) or self.values.get(text.lower()),
        )
        return tuple(filter(None, others))

    @cached_property
    def original_names(self) -> dict[str, str]:
        own = set(map(fold, self.names))
        pairs = ((fold(self.value(name)), name) for name in self.names)
        return {said: name for said, name in pairs if said not in own}

    def original_name(self, text: str) -> str:
        return self.original_names.get(fold(text), text) if self.original_names else text


AS_WRITTEN = GameWords()
