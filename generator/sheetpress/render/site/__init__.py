"""The rules site: static pages that work from a folder, a sub-path or any host."""

from dataclasses import replace

from sheetpress.model.output.artifact import Artifact, Batch
from sheetpress.model.text.names import counted
from sheetpress.render.checks.secrets import secrecy_notes
from sheetpress.render.context import RenderContext
from sheetpress.render.site.assets import asset_files
from sheetpress.render.site.builder import builder_files
from sheetpress.render.site.catalogue import Catalogue, Downloads
from sheetpress.render.site.offline import offline_files
from sheetpress.render.site.pages import Pages
from sheetpress.render.site.search import search_index
from sheetpress.render.site.showing import entries_shown


def render_site(rendering: RenderContext, downloads: Downloads) -> Batch:
    catalogue = Catalogue(rendering.players)
    builders = list(builder_files(catalogue))
    catalogue.offer(downloads)
    pages, entries = Pages(catalogue), catalogue.contents.entries
    documents = dict(pages.all())
    indexes = pages.sitemap(documents) | search_index(catalogue, documents)
    files = {path: text.encode(errors="replace") for path, text in (documents | indexes).items()}
    files |= asset_files(catalogue) | catalogue.pictures.files
    shown = entries_shown(catalogue, documents)
    shown |= dict.fromkeys(indexes, rendering.players.library.shown_with(*entries))
    artifacts = [
        Artifact(f"site/{path}", content, shows=shown.get(path, ()))
        for path, content in (files | catalogue.pictures.linked).items()
    ]
    artifacts += builders
    copies = [
        Artifact(f"site/{path}", file.content, shows=file.shows, marks=file.marks)
        for path, file in catalogue.copies.items()
    ]
    artifacts += offline_files(catalogue, [*artifacts, *copies])
    rules = frozenset(catalogue.contents.pages)
    artifacts = [*(replace(file, shows=(*file.shows, rules)) for file in artifacts), *copies]
    overview = "site/index.html", counted(len(documents), "page")
    notes = (*secrecy_notes(rendering.library), *catalogue.notes)
    return Batch("site", tuple(artifacts), overview=overview, notes=notes)
