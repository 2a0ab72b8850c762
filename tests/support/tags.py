"""Reads a PDF's tags, and holds them to those rules of PDF/UA that WeasyPrint alone breaks."""

import io
import re
from itertools import pairwise

import pikepdf

HOLDS = {"L": {"L", "LI", "Caption"}, "LI": {"Lbl", "LBody"}, "TR": {"TH", "TD"}}


def elements(element):
    for kid in element.K:
        if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
            assert kid.P.objgen == element.objgen
            yield kid
            yield from elements(kid)


def sound_tags(content):
    """Each element's tag, in reading order."""
    with pikepdf.open(io.BytesIO(content)) as pdf:
        assert pdf.open_metadata()["pdfuaid:part"] == "1"
        root = pdf.Root.StructTreeRoot
        tree = list(elements(root.K[0]))
        tags = [str(one.S)[1:] for one in tree]
        for one, tag in zip(tree, tags, strict=True):
            assert tag in HOLDS.get(str(one.P.S)[1:], {tag})
            assert tag != "Figure" or one.Alt
            assert tag != "TH" or one.A.Scope
            if tag == "TBody":
                spans = ([cell.get("/A", {}).get("/ColSpan", 1) for cell in row.K] for row in one.K)
                assert len(set(map(sum, spans))) < 2
        levels = [int(tag[1]) for tag in tags if re.fullmatch(r"H\d", tag)]
        assert all(level <= above + 1 for above, level in pairwise([0, *levels]))
        parents = pikepdf.NumberTree(root.ParentTree)
        for link in (one for page in pdf.pages for one in page.get("/Annots", ())):
            holder = parents[int(link.StructParent)]
            assert holder.S == "/Link"
            assert link.objgen in [k.Obj.objgen for k in holder.K if "/Obj" in _keys(k)]
        return tags


def _keys(kid):
    return kid.keys() if isinstance(kid, pikepdf.Dictionary) else ()
