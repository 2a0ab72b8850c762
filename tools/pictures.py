"""Remakes docs/pictures/ from real output."""

import html
import io
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import Page, sync_playwright

import sheetpress
from sheetpress.model.printing.style import look_names
from sheetpress.render.press.pool import keep_warm
from tools.guides import GUIDES, follow

REPOSITORY = Path(__file__).parents[1]
PICTURES = REPOSITORY / "docs" / "pictures"
_TABLE = "#d9d5cc"
_FRONT_AND_BACK = {"layout": "fold", "paper": "5x3.5in", "margin": "0"}
_TERMINAL = '<body style="background: #222; color: #eee; margin: 20px"><pre>$ sheetpress check\n'
_OATH = """system: generic
powers:
  - name: The Small Print
    type: Level 5 enchantment
    icon: scroll-text
    fields: {Casting Time: 1 hour, Range: arm's length, Duration: see below}
    description: |
      You and one willing creature sign a contract, which then **enforces itself**. Choose a clause
      for each witness present.

      - **Notice.** Either party knows at once when the other so much as considers a breach, and
        may clear their throat meaningfully at any distance.
      - **Interest.** Whatever is owed doubles at each new moon. This includes apologies.
      - **Heirs.** The contract passes to the next of kin, who learn of it by letter.
      - **Acts of gods.** No god may end the contract, though several have asked to read it.

      A party in breach rolls on this table every dawn until they make amends.

      | d6 | Penalty |
      |---|---|
      | 1 | Their shadow leaves, and takes lodgings with the injured party. |
      | 2 | Every door that they push turns out to be one that pulls. |
      | 3 | A clerk appears and follows them, taking minutes. |
      | 4 | Their coins go back to previous owners, one an hour, on foot. |
      | 5 | They can speak only in numbered paragraphs. |
      | 6 | Nothing happens, in a way that suggests that it soon will. |

      The contract ends when both parties agree that it has, in writing, before the original
      witnesses. If a witness has died, a séance will do. If the paper is destroyed, a fair copy
      arrives by the next post, with a bill for the copying.

      **At higher levels.** For each level above the fifth, add one clause that the other party
      does not remember seeing, and that is plainly there above their signature.

      *No caster has ever read the whole spell.*
"""
_GAME = """game: lighthouse
title: The Drowned Light
credit: An example game.
kinds:
  move:
    fields: {type: text, oil: integer, range: text, lasts: text}
    card: {cost: oil}
  character:
    fields: {nerve: integer, wits: integer, heart: integer, moves: {type: move, many: true}}
    tracks:
      harm: {max: 4 + nerve}
"""
_MOVES = """system: lighthouse
moves:
  - name: Signal Fire
    type: Ritual
    icon: flame
    oil: 2
    range: the horizon
    lasts: until dawn
    description: |
      Light the lamp and name a ship. **It turns toward you**, whether or not it is still afloat.

      *Ask who is at the wheel.*
  - {name: Sea Legs, type: Skill, oil: 0, description: No deck or stair can throw you.}
"""
_KEEPER = """system: lighthouse
characters:
  - name: Ines Halloran
    concept: The last keeper
    icon: anchor
    description: You have kept the light for thirty years, and lately it has begun to answer.
    nerve: 3
    wits: 2
    heart: 1
    moves: [Signal Fire, Sea Legs]
"""


def pages(paths: Path, target: str, dpi: int, **options: Any) -> list[Image.Image]:
    """The pages of the first PDF that a build writes."""
    with tempfile.TemporaryDirectory() as output:
        result = sheetpress.build(paths, targets=target, output=output, **options)
        assert not result.problems, result.problems
        return pages_of(result.files[0], dpi)


def pages_of(pdf: Path, dpi: int) -> list[Image.Image]:
    document = pypdfium2.PdfDocument(pdf.read_bytes())
    return [page.render(scale=dpi / 72).to_pil().convert("RGBA") for page in document]


def save(picture: Image.Image, name: str) -> None:
    picture.convert("RGB").quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3).save(
        PICTURES / f"{name}.png", optimize=True
    )
    print(f"Wrote docs/pictures/{name}.png")


def side_by_side(pictures: Sequence[Image.Image], gap: int = 14) -> Image.Image:
    width = sum(picture.width + gap for picture in pictures) + gap
    row = Image.new("RGB", (width, max(picture.height for picture in pictures) + 2 * gap), _TABLE)
    left = gap
    for picture in pictures:
        row.paste(picture, (left, gap))
        left += picture.width + gap
    return row


def lay(table: Image.Image, piece: Image.Image, corner: tuple[int, int], turn: float) -> None:
    """Puts a card or a sheet on the table, with rounded corners and a shadow."""
    outline = Image.new("L", piece.size)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *piece.size), 16, fill=255)
    piece.putalpha(outline)
    layer = Image.new("RGBA", table.size)
    layer.paste(piece.rotate(turn, Image.Resampling.BICUBIC, expand=True), corner)
    shadow = layer.getchannel("A").filter(ImageFilter.GaussianBlur(12)).point(lambda a: a // 2)
    table.paste("black", mask=shadow)
    table.alpha_composite(layer)


def readme(content: Path) -> None:
    table = Image.new("RGBA", (1500, 1440), _TABLE)
    lay(table, pages(content, "sheets", 160)[0], (50, 30), 1.5)
    kazoo, *others = pages(content, "cards", 172, layout="single")
    for card, corner, turn in zip(others, ((40, 770), (955, 770)), (7, -7), strict=True):
        lay(table, card, corner, turn)
    lay(table, kazoo, (535, 745), 0)
    save(table.resize((1000, 960), Image.Resampling.LANCZOS), "readme")


@contextmanager
def browser_page() -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        yield browser.new_page(viewport={"width": 1100, "height": 560})


def looks() -> None:
    """One small game in every look, a row each: its sheet, a card and its back, and its site."""
    rows = []
    with tempfile.TemporaryDirectory() as folder, browser_page() as page:
        content, output = Path(folder, "content"), Path(folder, "output")
        content.mkdir()
        game, moves = content / "game.yaml", content / "moves.yaml"
        moves.write_text(_MOVES)
        (content / "keeper.yaml").write_text(_KEEPER)
        for name in sorted(look_names(), key=lambda name: name != "plain"):
            game.write_text(f"{_GAME}look: {name}\n")
            sheet = pages(content, "sheets", 64)[0].crop((18, 18, 526, 333))
            card = pages(content, "cards", 90, character="Ines Halloran", **_FRONT_AND_BACK)[0]
            sheetpress.build([game, moves], targets="site", output=output)
            page.goto((output / "site" / "index.html").as_uri())
            site = Image.open(io.BytesIO(page.screenshot())).resize((619, 315))
            rows.append(side_by_side([sheet, card, site]))
    gallery = Image.new("RGB", (rows[0].width, sum(row.height for row in rows)))
    for number, row in enumerate(rows):
        gallery.paste(row, (0, number * row.height))
    save(gallery, "looks")


def blocks() -> None:
    """The game of docs/game-sheets.md: a character's sheet, and a playbook's."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("game.yaml", "crew.yaml"):
            shutil.copy(REPOSITORY / "docs" / "samples" / "lantern" / name, folder)
        sheets = (pages(Path(folder), "sheets", 72, blank_for=who) for who in (None, "The Warden"))
        save(side_by_side([first for first, *_ in sheets]), "blocks")


def layouts() -> None:
    """Every fourth card of the gallery lies on its side."""
    samples = REPOSITORY / "docs" / "samples"
    cards = pages(samples / "gallery" / "content", "cards", 110, layout="single")
    lying = [card.rotate(-90, expand=True) for card in cards[3::4]]
    rows = [side_by_side([*cards[:3], lying[0]]), side_by_side([*cards[4:7], lying[1]])]
    gallery = Image.new("RGB", (rows[0].width, 2 * rows[0].height - 14))
    for number, row in enumerate(rows):
        gallery.paste(row, (0, number * (row.height - 14)))
    save(gallery, "layouts")
    packets = samples / "seed-packets" / "content"
    back = pages(packets, "cards", 120, **_FRONT_AND_BACK)[0].crop((0, 0, 300, 420))
    save(side_by_side([*pages(packets, "cards", 120, layout="single"), back]), "seed-packets")


def preview(content: Path) -> None:
    command = [sys.executable, "-m", "sheetpress", "serve", "--port", "0"]
    with subprocess.Popen(
        command,
        cwd=content.parents[1],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as server:
        try:
            addresses = (re.search(r"http://\S+", line) for line in server.stdout or ())
            with browser_page() as page:
                page.goto(next(filter(None, addresses))[0])
                page.get_by_text("Up to date", exact=True).wait_for(timeout=120_000)
                page.locator("a.card").first.click()
                page.wait_for_selector(".side img")
                content.write_text(content.read_text().replace("range", "rnage"))
                page.wait_for_selector("#sheetpress-problems")
                page.screenshot(path=PICTURES / "preview.png")
        finally:
            server.send_signal(signal.SIGINT)
    print("Wrote docs/pictures/preview.png")


def handouts() -> None:
    mummy = {"event": "The Seventh Mummy", "part": "handouts", "lean": True}
    save(side_by_side(pages(REPOSITORY / "content", "kit", 50, **mummy)[:4]), "handouts")


def screen(address: str, width: int, height: int) -> Image.Image:
    with browser_page() as page:
        page.set_viewport_size({"width": width, "height": height})
        page.goto(address)
        return Image.open(io.BytesIO(page.screenshot()))


def result_of(guide: str) -> list[Image.Image]:
    """What there is to see in the current folder, once the guide has been followed there."""
    content, output = Path("content"), Path("output").absolute()
    match guide:
        case "print-a-deck":
            return pages(content, "cards", 100, layout="single")[:4]
        case "convention":
            kit = pages_of(output / "kits" / "last-crossing.pdf", 40)
            notes, sheet, tent, cards = kit[0], kit[8], kit[14], kit[-2]
            return [notes, sheet, tent, cards]
        case "publish-a-site":
            site = (output / "site" / "dude").as_uri()
            return [
                screen(f"{site}/rules/house-rules.html", 800, 620),
                screen(f"{site}/characters/nell-corrigan.html", 360, 620),
            ]
        case "make-a-zine":
            zine = pages(content, "book", 80, paper="a5")
            return [zine[0], zine[2]]
        case "your-game":
            sheet = pages(content, "sheets", 80)[0].crop((0, 0, 680, 490))
            return [sheet, pages(content, "cards", 140, layout="single")[0]]
        case _:
            command = [sys.executable, "-m", "sheetpress", "check"]
            said = subprocess.run(command, capture_output=True, text=True, check=False).stdout
            return [screen(f"data:text/html,{quote(_TERMINAL + html.escape(said))}", 760, 140)]


def guides(scratch: Path) -> None:
    for guide in GUIDES:
        with chdir(scratch):
            follow(guide)
            save(side_by_side(result_of(guide)), guide)


def main(scratch: Path) -> None:
    library, content = REPOSITORY / "content", scratch / "content" / "game.yaml"
    content.parent.mkdir()
    (scratch / "sheetpress.yaml").write_text("title: Our table\n")
    PICTURES.mkdir(exist_ok=True)

    save(side_by_side(pages(library, "cards", 70, event="Everything Must Go")[:1]), "page")
    folded = pages(library, "cards", 70, character="Bryony Thatch", layout="fold")
    save(side_by_side(folded[:1]), "fold")
    save(side_by_side(pages(library, "cards", 56, calibrate=True)), "calibration")
    content.write_text(_OATH, encoding="utf-8")
    save(side_by_side(pages(content, "cards", 130, layout="single")), "continued")

    example = re.findall(r"```yaml\n(.*?)```", (REPOSITORY / "README.md").read_text(), re.DOTALL)
    content.write_text(example[0])
    readme(content)
    themes = ("colour", "ink", "large")
    themed = [pages(content, "cards", 80, theme=theme, **_FRONT_AND_BACK)[0] for theme in themes]
    save(side_by_side(themed), "themes")
    handouts()
    looks()
    blocks()
    layouts()
    preview(content)


if __name__ == "__main__":
    for make in (main, guides):
        with tempfile.TemporaryDirectory() as folder, keep_warm():
            make(Path(folder))
