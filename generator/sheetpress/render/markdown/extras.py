"""Footnotes, asides and stat blocks: the libraries parse them, and these give them our markup."""

import re
import zlib
from xml.etree.ElementTree import Element, SubElement

from markdown.extensions.footnotes import FootnoteExtension
from markdown.treeprocessors import Treeprocessor

from sheetpress.render.markdown.tags import ASIDE_KINDS

_MOST_NOTES = 1000
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


class Footnotes(FootnoteExtension):
    def __init__(self) -> None:
        # The marker is one that no text can hold, so notes always come last.
        super().__init__(PLACE_MARKER="\x02\x03", BACKLINK_TEXT="↑", BACKLINK_TITLE="Back")
        self._text, self._complete = "", False

    def begin(self, text: str) -> None:
        """The ids differ from text to text, since a page may show several."""
        self._text, self._complete = text, False
        self.setConfig("SEPARATOR", f"-{zlib.crc32(text.encode(errors='replace')):08x}-")

    def can_take(self, label: str) -> bool:
        """A second note of one label would replace the first."""
        return not (self._complete or label in self.footnotes or len(self.footnotes) >= _MOST_NOTES)

    def makeFootnotesDiv(self, root: Element) -> Element | None:
        self._complete = True
        for label in sorted(self.footnotes, key=self._first_mention):
            self.footnotes.move_to_end(label)
        if (notes := super().makeFootnotesDiv(root)) is not None:
            notes.set("class", "endnotes")
            del notes[0]  # its rule
        return notes

    def _first_mention(self, label: str) -> int:
        return self._text.find(f"[^{label}]")


class DeadWaysBack(Treeprocessor):
    """A note that nothing mentions is printed, but has nowhere to link back to."""

    def run(self, root: Element) -> None:
        mentions = {f"#{mention.get('id')}" for mention in root.iter("sup")}
        for paragraph in root.iterfind("div[@class='endnotes']/ol/li/p"):
            for link in paragraph.findall("a[@class='footnote-backref']"):
                if link.get("href") not in mentions:
                    paragraph.remove(link)


class StatBlocks(Treeprocessor):
    """`> [!statblock]`, or as in the Homebrewery, a quotation with a name above a rule."""

    def run(self, root: Element) -> None:
        for parent in list(root.iterfind(".//blockquote/..")):
            for above, quote in zip([None, *parent], list(parent), strict=False):
                if quote.tag == "blockquote" and _is_stat_block(quote):
                    _make_stat_block(quote)
                    if above is not None and above.tag == "hr":
                        parent.remove(above)


def _is_stat_block(quote: Element) -> bool:
    if kind := quote.get("data-alert"):
        return kind.split()[0] == "statblock"
    return len(quote) > 0 and quote[0].tag in _HEADINGS and quote.find("hr") is not None


def _make_stat_block(quote: Element) -> None:
    """Its name is the least of headings, so that it stands under whichever is above it."""
    if quote.get("data-alert") and len(quote):
        quote[0].tag = "h6"
        if (quote[0].text or "").lower() == "statblock":
            del quote[0]
    quote.attrib = {"class": "stat-block"}
    for paragraph in quote.iterfind("p"):  # "**Speed** 30" is a line of its own
        if "\n**" in (paragraph.text or ""):
            paragraph.text = re.sub(r"(?<![\\>]) *\n(?=\*\*)", "  \n", paragraph.text or "")
    for position, heading in enumerate(one for one in quote if one.tag in _HEADINGS):
        heading.tag, heading.attrib = ("p", {"class": "stat-label"}) if position else ("h6", {})


class Asides(Treeprocessor):
    """`> [!NOTE]` takes the form of the site's other asides: a quotation with a bold title."""

    def run(self, root: Element) -> None:
        for quote in root.iterfind(".//blockquote[h5]"):
            if quote[0].tag == "h5" and not quote.attrib:  # a note of GM Binder's
                quote[0].tag, quote.attrib = "p", {"data-alert": "note"}
        for quote in root.iterfind(".//blockquote[@data-alert]"):
            kind = quote.attrib["data-alert"].split()[0]
            quote.attrib = {"class": f"aside aside-{kind if kind in ASIDE_KINDS else 'note'}"}
            if len(quote) and quote[0].tag == "p":
                SubElement(quote[0], "strong").text, quote[0].text = quote[0].text, None
