"""Characters on a PDF form, beside the same characters on our own sheet."""

import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from tools.bench.bench import SHEETPRESS, Bench

_CHARACTERS = 6
_MAPPING = """
system: fifth
pdf_forms:
  - name: Official
    pdf: official.pdf
    fields:
      Name: "{name}"
      Features: {each: f in feature_cards + feat_cards, text: "{f.name}. {f.description}"}
      Equipment: "{join(belongings, ', ')}"
    rows:
      - each: s in skill_bonus + saving_throws + modifier
        fields: {"Skill {n}": "{signed(s.value)}", "Box {n}": {tick: s.value > 2}}
      - each: s in ready_spells
        fields: {"Spell {n}": "{s.name}"}
      - each: a in attack_rolls
        fields: {"Attack {n}": "{a.name}", "Damage {n}": "{attack_damage[a.name]}"}
"""


def forms(bench: Bench) -> None:
    project = bench.folder("forms", _make_project)
    own, work = "Six characters of `fifth` on our sheet, cold", "The same on a PDF form, cold"
    bench.cold(own, project, (SHEETPRESS, "sheets"))
    bench.cold(work, project, (SHEETPRESS, "sheets", "--form", "Official"))
    bench.compare(work, own, "our sheet", most=1)


def form_pdf(fields: Mapping[str, Mapping[str, Any]]) -> pikepdf.Pdf:
    """One page. Each field has its `Rect`, and is for text unless it has another `FT`."""
    pdf = pikepdf.new()
    page = pdf.add_blank_page()
    usual: dict[str, Any] = {"Type": Name.Annot, "Subtype": Name.Widget, "F": 4, "FT": Name.Tx}
    widgets = [pdf.make_indirect(Dictionary(T=n, **(usual | {**own}))) for n, own in fields.items()]
    page.obj.Annots, pdf.Root.AcroForm = widgets, Dictionary(Fields=widgets, DA="/Helv 0 Tf 0 g")
    return pdf


def _make_project(folder: Path) -> None:
    fields: dict[str, dict[str, Any]] = {
        "Name": {"Rect": [30, 750, 220, 772]},
        "Features": {"Rect": [412, 330, 578, 700], "Ff": 1 << 12},
        "Equipment": {"Rect": [412, 100, 578, 300], "Ff": 1 << 12},
    }
    columns = [("Box", 30, 8, 30), ("Skill", 42, 15, 30), ("Spell", 70, 150, 45)]
    for name, left, width, rows in (*columns, ("Attack", 230, 62, 3), ("Damage", 300, 62, 3)):
        for row in range(rows):
            box = [left, 720 - 14 * row, left + width, 731 - 14 * row]
            fields[f"{name} {row + 1}"] = {
                "Rect": box,
                "FT": Name.Btn if name == "Box" else Name.Tx,
            }
    (content := folder / "content").mkdir()
    form_pdf(fields).save(content / "official.pdf")
    (content / "official.yaml").write_text(_MAPPING, encoding="utf-8")
    draft = [
        str(SHEETPRESS),
        "party",
        "--system",
        "fifth",
        "--count",
        str(_CHARACTERS),
        "--seed",
        "1",
    ]
    party = subprocess.run(draft, cwd=folder, check=True, capture_output=True).stdout
    (content / "party.yaml").write_bytes(party)
