"""The rules site: static pages that work from a folder, a sub-path or any host."""

from sheetpress.model.artifact import Artifact, Batch
from sheetpress.model.names import counted
from sheetpress.render.site.assets import asset_files
from sheetpress.render.site.catalogue import Catalogue, Downloads
from sheetpress.render.site.pages import Pages
from sheetpress.render.site.search import search_index
from sheetpress.render.studio import Studio


def render_site(studio: Studio, downloads: Downloads) -> Batch:
    catalogue = Catalogue(studio, downloads)
    pages = Pages(catalogue)
    documents = dict(pages.all())
    texts = documents | pages.sitemap(documents) | search_index(catalogue)
    files = {path: text.encode(errors="replace") for path, text in texts.items()}
    files |= asset_files(catalogue) | catalogue.pictures.files
    artifacts = [Artifact(f"site/{path}", content) for path, content in files.items()]
    artifacts += (Artifact(f"site/{path}", file.content) for path, file in catalogue.copies.items())
    overview = "site/index.html", counted(len(documents), "page")
    return Batch("site", tuple(artifacts), overview=overview)
