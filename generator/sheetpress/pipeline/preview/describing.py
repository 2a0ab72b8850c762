"""Turns a target's files into documents."""

from dataclasses import replace
from pathlib import PurePosixPath

from sheetpress.model.content.entry import Entry, Key
from sheetpress.model.output.artifact import Artifact, Batch
from sheetpress.model.printing.options import CardOptions
from sheetpress.model.problem import shown_path
from sheetpress.model.text.names import counted
from sheetpress.pipeline.preview import pdfs
from sheetpress.pipeline.preview.decks import DeckPages, decks_of
from sheetpress.pipeline.preview.documents import Document
from sheetpress.render.context import RenderContext
from sheetpress.render.places import file_and_line


def documents_of(
    rendering: RenderContext, target: str, batch: Batch, options: CardOptions
) -> list[Document]:
    files = {file.path: file for file in batch.artifacts if file.path.endswith(".pdf")}
    documents = []
    for deck in decks_of(rendering, options) if target == "cards" else ():
        path, game = deck.path, rendering.games[deck.system].title or deck.system
        title = f"{game}: {deck.title}" if deck.title else game
        file = files.pop(path, None)
        pages = DeckPages(rendering, deck, options).all(pdf := file.read() if file else None)
        document = Document(path, target, title, counted(len(pages), "card"), pages, pdf)
        if file:
            documents.append(replace(document, summary=file.summary, subject=_subject(file)))
        else:  # its pictures are shown as the pages that they are drawn from
            paths = (one.path for one in batch.artifacts)
            first = next((one for one in paths if one.startswith(f"cards/{deck.name}-")), "cards/x")
            folder = shown_path((rendering.project.output / first).parent)
            documents.append(replace(document, pictures=folder))
        if backs := files.pop(f"cards/{deck.name}.backs.pdf", None):
            documents.append(replace(_document(rendering, target, backs), title=f"{title}, backs"))
    return documents + [_document(rendering, target, file) for file in files.values()]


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
