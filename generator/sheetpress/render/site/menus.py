"""The list of chapters beside a rules page: folders are open only on the way to that page."""

from dataclasses import dataclass

from sheetpress.render.site.chapters import Chapter


@dataclass(frozen=True)
class MenuItem:
    chapter: Chapter
    below: list["MenuItem"]


class Menus:
    """A menu names at most `reach` chapters on each side of an open one."""

    def __init__(self, top: list[Chapter], reach: int) -> None:
        self._top, self._reach = top, reach
        self._places: dict[Chapter, int] = {}

    def around(self, chapter: Chapter) -> list[MenuItem]:
        return self._items(self._top, (*chapter.parents, chapter))

    def _items(self, chapters: list[Chapter], way: tuple[Chapter, ...]) -> list[MenuItem]:
        if way and way[0] not in self._places:
            self._places |= {chapter: place for place, chapter in enumerate(chapters)}
        place = self._places[way[0]] if way else 0
        return [
            MenuItem(one, self._items(one.children, way[1:]) if one in way else [])
            for one in chapters[max(0, place - self._reach) : place + self._reach]
        ]
