"""Turns a target's files into documents."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from sheetpress.model.artifact import Artifact, Batch
from sheetpress.model.entry import Entry, Key
from sheetpress.model.names import counted
from sheetpress.model.options import CardOptions
from sheetpress.model.problem import shown_path
from sheetpress.pipeline.preview import pdfs
from sheetpress.pipeline.preview.decks import Deck, DeckPages, decks_of
from sheetpress.pipeline.preview.documents import Document
from sheetpress.render.context import RenderContext
from sheetpress.render.places import file_and_line


def documents_of(
    rendering: RenderContext, target: str, batch: Batch, options: CardOptions
) -> list[Document]:
    files = {file.path: file for file in batch.artifacts if file.path.endswith(".pdf")}
    documents: list[Document] = []
    for deck in decks_of(rendering, options) if target == "cards" else ():
        documents += _deck(rendering, deck, options, files, batch)
    return documents + [_document(rendering, target, file) for file in files.values()]


def _deck(
    rendering: RenderContext,
    deck: Deck,
    options: CardOptions,
    files: dict[str, Artifact],
    batch: Batch,
) -> Iterator[Document]:
    """Takes its PDFs out of `files`. Pictures are shown as the pages that they are drawn from."""
    path, game = deck.path, rendering.games[deck.system].title or deck.system
    title = f"{game}: {deck.title}" if deck.title else game
    file = files.pop(path, None)
    pdf = file.read() if file else None
    pages = DeckPages(rendering, deck, options).all(pdf)
    if file:
        yield Document(path, "cards", title, file.summary, pages, pdf, subject=_subject(file))
    else:
        paths = (one.path for one in batch.artifacts)
        first = next((one for one in paths if one.startswith(f"cards/{deck.name}-")), "cards/x")
        folder = shown_path((rendering.project.output / first).parent)
        yield Document(
            path, "cards", title, counted(len(pages), "card"), pages, None, pictures=folder
        )
    if backs := files.pop(f"cards/{deck.name}.backs.pdf", None):
        yield replace(_document(rendering, "cards", backs), title=f"{title}, backs")


def _document(rendering: RenderContext, target: str, file: Artifact) -> Document:
    pdf, path = file.read(), PurePosixPath(file.path)
    title, pages = pdfs.describe(pdf)
    entry = file.subject if isinstance(file.subject, Entry) else None
    has_game = target == "sheets" and path.parent.name in rendering.games
    return Document(
        file.path,
        target,
        entry.name if entry else title or path.stem,
        file.summary,
        pages,
        pdf,
        game=rendering.games[path.parent.name].title if has_game else "",
        subject=_subject(file),
        source=file_and_line(entry.place()) if entry else "",
    )


def _subject(file: Artifact) -> Key | str | None:
    return file.subject.key if isinstance(file.subject, Entry) else file.subject
