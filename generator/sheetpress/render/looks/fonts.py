"""The shipped typefaces, a project's own, and how wide text is in them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from sheetpress.model.problem import ComputerError
from sheetpress.model.project import Project
from sheetpress.model.source import Place

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
TEXT = "Sheetpress Text"
_PACKAGES = (
    *("fontpkg_fira_sans", "fontpkg_alfa_slab_one", "fontpkg_lilita_one", "fontpkg_barlow"),
    *("fontpkg_bebas_neue", "fontpkg_cardo", "fontpkg_chakra_petch", "fontpkg_pt_serif"),
    *("fontpkg_spectral", "fontpkg_titillium_web", "fontpkg_ibm_plex_serif"),
    *("fontpkg_ibm_plex_mono", "fontpkg_kalam"),
)
_BY_LETTERS = {one.removeprefix("fontpkg_").replace("_", ""): one for one in _PACKAGES}
_STYLES = {
    "regular": (400, "normal"),
    "italic": (400, "italic"),
    "bold": (700, "normal"),
    "bold_italic": (700, "italic"),
}
_SEMIBOLD = dict(zip(_STYLES, ("Regular", "Italic", "SemiBold", "SemiBoldItalic"), strict=True))
# It has Greek and Cyrillic, so it also stands behind a look's own text face.
_COMMON_TEXT = {style: f"fontpkg_fira_sans/FiraSans-{end}.ttf" for style, end in _SEMIBOLD.items()}
_READING = "Sheetpress Reading"
_READING_TEXT = {
    style: f"fontpkg_ibm_plex_serif/IBMPlexSerif-{end}.ttf" for style, end in _SEMIBOLD.items()
}
_SIBLINGS = {"Italic": "italic", "Bold": "bold", "BoldItalic": "bold_italic"}


@dataclass(frozen=True)
class Face:
    """One font file, under the family name that style sheets use for it."""

    family: str
    path: Path
    weight: int = 400
    style: str = "normal"


@dataclass(frozen=True)
class Fonts:
    """`display` and `text` are CSS font-family lists; `faces` are the files behind them."""

    display: str
    text: str
    faces: tuple[Face, ...]
    display_file: Path
    text_file: Path
    bold_file: Path

    @property
    def css(self) -> str:
        """The @font-face rules for paper."""
        return font_rules(self.faces)


def font_rules(faces: Iterable[Face]) -> str:
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
        f'font-style: {face.style}; src: url("{face.path.as_uri()}") }}\n'
        for face in faces
    )


def shipped(location: str) -> Path:
    """The file of a font that is installed with us, from `package/file`."""
    package, name = location.split("/")
    return _folder(package) / name


def shipped_folders() -> list[Path]:
    return [_folder(package) for package in _PACKAGES]


@cache
def _folder(package: str) -> Path:
    spec = find_spec(package)
    if not (spec and spec.origin):
        raise ComputerError(f"the font package {package} is missing; install Sheetpress again")
    return Path(spec.origin).resolve().parent / "files"


def shipped_named(font: str) -> Path | None:
    """The regular file of one of ours, by its name in any case, with or without spaces."""
    package = _BY_LETTERS.get("".join(filter(str.isalnum, font.lower())))
    return min(_folder(package).glob("*-Regular.ttf")) if package else None


def font_file(font: str, project: Project) -> Path | None:
    """That of a font of the project's or of ours. Any other must be installed."""
    return (project.root / font).resolve() if is_file_name(font) else shipped_named(font)


def is_file_name(font: str) -> bool:
    return font.lower().endswith(FONT_SUFFIXES)


def chosen_fonts(project: Project) -> Iterator[tuple[str, Place]]:
    """Each font that the settings name, and where."""
    for role, chosen in project.settings.get("fonts", {}).items():
        for index, font in enumerate([chosen] if isinstance(chosen, str) else chosen):
            yield font, project.place("fonts", role, index)


def choose_fonts(project: Project, display: str, own_text: Mapping[str, str] | None) -> Fonts:
    """A game's fonts, given its look's shipped faces, with the project's choices ahead of them."""
    faces = shipped_faces(TEXT, _COMMON_TEXT)
    if own_text:
        faces[:0] = shipped_faces(f"Sheetpress {Path(own_text['regular']).stem}", own_text)
    shipped_text = dict.fromkeys(face.family for face in faces)
    text_file, bold_file, display_file = faces[0].path, faces[2].path, shipped(display)
    # Declared bold, so that bold text in this face falls back to bold in other scripts.
    faces.append(Face(f"Sheetpress {display_file.stem}", display_file, 700))
    shipped_display = faces[-1].family
    chosen = project.settings.get("fonts", {})

    def families(role: str, fonts: Iterable[str]) -> list[str]:
        names: list[str] = []
        for font in filter(None, fonts):
            if file := font_file(font, project):
                names.append(f"Project {role} {len(names)}")
                faces.extend(family_faces(names[-1], file))
            else:
                names.append(family_name(font))
        return names

    text = [*families("text", [chosen.get("text")]), *shipped_text]
    text += families("fallback", chosen.get("fallback", ()))
    names = [*families("display", [chosen.get("display")]), shipped_display, *text]
    measurable = (face for face in reversed(faces) if face.path.suffix.lower() in (".ttf", ".otf"))
    own = {face.family: face.path for face in measurable}
    display_file = own.get("Project display 0", display_file)
    if "Project text 0" in own:
        text_file = bold_file = own["Project text 0"]
    return Fonts(_stack(names), _stack(text), tuple(faces), display_file, text_file, bold_file)


def family_name(font: str) -> str:
    """An installed font's name, made safe for a style sheet."""
    return "".join(c for c in font if c.isalnum() or c in " -_.")


def with_reading_face(project: Project, fonts: Fonts) -> Fonts:
    """For a book's running text: a serif ahead of the look's own, unless the project chose one."""
    if project.settings.get("fonts", {}).get("text"):
        return fonts
    faces = (*fonts.faces, *shipped_faces(_READING, _READING_TEXT))
    return replace(fonts, text=f'"{_READING}", {fonts.text}', faces=faces)


def shipped_faces(family: str, files: Mapping[str, str]) -> list[Face]:
    """`files` are by their style, such as `bold_italic`."""
    return [Face(family, shipped(files[name]), *_STYLES[name]) for name in _STYLES if name in files]


def family_faces(family: str, regular: Path) -> list[Face]:
    """A font file and, for `Name-Regular.ttf`, the bold and italic files beside it."""
    faces = [Face(family, regular)]
    for name, style in _SIBLINGS.items():
        sibling = regular.with_stem(f"{regular.stem.removesuffix('-Regular')}-{name}")
        if sibling.is_file() and not sibling.is_symlink():
            faces.append(Face(family, sibling, *_STYLES[style]))
    return faces


def _stack(families: Iterable[str]) -> str:
    return ", ".join(f'"{family}"' for family in families) + ", sans-serif"


class Ruler:
    """Measures text in ems, word by word, without laying it out."""

    def __init__(self, path: Path) -> None:
        import uharfbuzz

        self._harfbuzz = uharfbuzz
        self._font = uharfbuzz.Font(uharfbuzz.Face(path.read_bytes()))
        self.width = lru_cache(maxsize=50_000)(self._measure)

    def lines(self, text: str, room: float) -> int:
        return count_lines(map(self.width, text.split()), self.width(" "), room)

    def _measure(self, text: str) -> float:
        if not text:
            return 0
        buffer = self._harfbuzz.Buffer()
        buffer.add_codepoints([ord(character) for character in text])
        buffer.guess_segment_properties()
        self._harfbuzz.shape(self._font, buffer)
        em = self._font.face.upem
        return sum(
            position.x_advance / em if glyph.codepoint else _fallback_width(text[glyph.cluster])
            for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        )


def _fallback_width(character: str) -> float:
    """A guess, for a character that another font will draw."""
    return 1.0 if character >= "\u1100" else 0.7 if character.isupper() else 0.58


def count_lines(words: Iterable[float], space: float, room: float) -> int:
    """How many lines of width `room` hold words of these widths."""
    lines, used = 1, -space
    for word in words:
        if used > 0 and used + space + word > room:
            lines, used = lines + 1, -space
        whole, used = divmod(used + space + word, room)
        lines += int(whole)
    return lines
