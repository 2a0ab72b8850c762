"""The files that every page shares: one style sheet, one script, fonts, an icon and licences."""

from importlib.metadata import distribution

from sheetpress.render.site.builder_script import joined_script
from sheetpress.render.site.catalogue import Catalogue
from sheetpress.render.site.previews import preview
from sheetpress.render.site.script_words import with_words
from sheetpress.render.site.webfonts import licences, web_fonts


def asset_files(catalogue: Catalogue) -> dict[str, bytes]:
    games = list(dict.fromkeys((catalogue.front, *catalogue.games)))
    faces = (face for game in games for face in game.look.fonts.faces)
    fonts = web_fonts(faces, catalogue.rendering.press)
    context = {"games": games, "game": catalogue.front, "fonts": fonts}
    texts = {
        name: catalogue.templates.render(f"site/{name}.j2", **context)
        for name in ("site.css", "site.js", "icon.svg")
    }
    texts["site.js"] = with_words(texts["site.js"])
    defined = (catalogue.rendering.games[game.name].definition for game in catalogue.games)
    if any(roll.reading for game in defined for roll in game.rolls.values()):
        script = joined_script(catalogue.templates.render, "outcomes-alone.js")
        texts["outcomes.js"] = with_words(script)
    files = {f"assets/{name}": text.encode() for name, text in texts.items()}
    font_files = {font.name: font.content for font in fonts} | licences(fonts)
    files |= {f"assets/fonts/{name}": content for name, content in font_files.items()}
    files["assets/Lucide-LICENSE.txt"] = _icon_licence()
    if catalogue.base_url:
        for game in games:
            title = catalogue.title if game is catalogue.front else game.title
            files[game.preview] = preview(title, game.look)
    return files


def _icon_licence() -> bytes:
    """The icons are drawn into the pages, and their notice must go with every copy."""
    files = distribution("lucide").files or ()
    return next(file for file in files if file.name == "LICENSE").read_binary()
