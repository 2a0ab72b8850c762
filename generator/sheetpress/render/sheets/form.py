"""The fields of a fillable sheet. Templates see this as `form`."""

from dataclasses import dataclass

from markupsafe import Markup

from sheetpress.model.text.names import slug

_LONGEST_VALUE = 300


@dataclass(frozen=True)
class Field:
    """What WeasyPrint cannot be told about a text field."""

    centred: bool = False
    multiline: bool = False
    shrinks: bool = False
    """Whether a reader sets what is typed as large as fits, and so never clips it."""
    direction: str = "ltr"


class Form:
    """Each method gives an `<input>` that covers its parent or, on a sheet to print, nothing."""

    def __init__(self, fillable: bool, direction: str = "ltr") -> None:
        self.fillable, self._direction = fillable, direction
        self.fields: dict[str, Field] = {}

    def text(
        self,
        label: str,
        value: object = "",
        centred: bool = False,
        multiline: bool = False,
        size: float | None = None,
        shrinks: bool = False,
        name: str = "",
    ) -> Markup:
        """The parent prints `value`. A long one may cross pages, and so stays plain text."""
        if not self.fillable or len(str(value)) > _LONGEST_VALUE:
            return Markup()
        name = self._add(
            name or label, Field(centred, multiline, shrinks or centred, self._direction)
        )
        style = Markup(' style="font-size: {}pt"').format(size) if size else ""
        tag = Markup('<input name="{}" title="{}" value="{}"{}>')
        return tag.format(name, label, value, style)

    def tick(self, label: str, ticked: bool = False) -> Markup:
        if not self.fillable:
            return Markup()
        return Markup('<input type="checkbox" name="{}" title="{}"{}>').format(
            self._add(label, Field()), label, " checked" if ticked else ""
        )

    def _add(self, label: str, field: Field) -> str:
        """Fields of one name would share their value."""
        name = slug(label.unescape() if isinstance(label, Markup) else label) or "field"
        while name in self.fields:
            name += "+"
        self.fields[name] = field
        return name
