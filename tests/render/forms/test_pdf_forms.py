"""A form that the user brings is filled in, loses no word, and passes on nothing else."""

import io
import re
import zlib

import pikepdf
import pytest
import yaml
from pikepdf import Dictionary, Name
from PIL import Image

from support.pdf import read_pdf, text_of
from support.project import REPOSITORY, Project
from tools.bench.forms import form_pdf

GAME = """
game: moor
credit: Moor is by Ann Other.
kinds:
  item: {plural: gear, fields: {weight: integer}}
  character:
    fields:
      might: integer
      sworn: boolean
      calling: {choices: [Reeve, Witch]}
      skills: {type: integer, keys: [Bog Lore, Riding], format: signed}
      gear: {type: item, many: true}
      debt: {type: integer, secret: true}
    derived:
      armour_class: {formula: 10 + might, shown: "{value} up"}
"""
HISTORY = [f"word{number}" for number in range(150)]
PEOPLE = {
    "system": "moor",
    "gear": [
        *({"name": name, "weight": 2} for name in ("Rope", "Lamp", "Spade")),
        {"name": "Cursed Ring", "secret": True},
    ],
    "characters": [
        {
            "name": "Żofia Орлова",
            "might": 2,
            "calling": "Witch",
            "gear": ["Cursed Ring", "Rope", "Lamp", "Spade"],
            "image": "face.png",
            "description": "**Bold** " + " ".join(HISTORY),
            "gm_notes": "A traitor.",
        },
        {"name": "Osk", "might": 1, "calling": "Reeve"},
        {"name": "The Stranger", "might": 3, "secret": True},
    ],
    "events": [{"name": "Fen Night", "party": ["Żofia Орлова", "Osk"]}],
}
MAPPING = """
system: moor
pdf_forms:
  - name: Official
    pdf: official.pdf
    fields:
      charactername: "{name}"
      AC: {show: armour_class}
      Check Box 11: {tick: might > 1}
      Calling: "{calling}"
      Path: "{calling}"
      Story: "{description}"
      Portrait: {portrait: true}
      Notes:
      Bog Lore: "{signed(might - 2)}"
    rows:
      - each: g in gear
        fields:
          Wpn Name {n}: "{g.name}"
          Text9: "{g.weight} lb"
      - each: g in gear
        overflow: Pack
        fields:
          Gear {n}: "{g.name}"
    pages: {2: gear}
"""
SCRIPT = Dictionary(S=Name.JavaScript, JS="app.alert('hello')")
ZOFIA = "sheets/moor/żofia-орлова-official.pdf"
OSK = "sheets/moor/osk-official.pdf"


def blank():
    pdf = form_pdf(
        {
            "CharacterName ": {"Rect": [40, 740, 240, 760], "AA": Dictionary(K=SCRIPT)},
            "AC": {"Rect": [260, 740, 300, 760], "Ff": 1, "MaxLen": 2},
            "Check Box 11": {"Rect": [320, 740, 330, 750], "FT": Name.Btn},
            "Calling": {
                "Rect": [40, 700, 140, 716],
                "FT": Name.Ch,
                "Opt": [["r", "Reeve"], ["w", "Witch"]],
            },
            "Story": {"Rect": [40, 600, 200, 680], "Ff": 1 << 12, "V": "An old story"},
            "Portrait": {"FT": Name.Btn},
            "Wpn Name": {"Rect": [40, 560, 140, 574]},
            "Wpn Name 2 ": {"Rect": [40, 540, 140, 554]},
            "Wpn Name 1-1": {"Rect": [20, 560, 30, 570], "FT": Name.Btn},
            "Text9": {"Rect": [150, 560, 200, 574]},
            "Text4": {"Rect": [150, 540, 200, 554]},
            "Text5": {"Rect": [150, 440, 200, 454]},
            "Notes": {"Rect": [40, 400, 140, 414], "V": "Kept", "Ff": 1},
            "notes": {"Rect": [40, 380, 140, 394], "V": "Beeb", "DV": "Usual"},
            "Half": {"Rect": [150, 380, 200, 394], "V": "8", "Ff": 1, "AA": Dictionary(C=SCRIPT)},
            "Pack": {"Rect": [300, 260, 400, 310], "Ff": 1 << 12},
            "Spell": {"Rect": [40, 260, 140, 274]},
            "Bog Lore": {"Rect": [40, 360, 140, 374]},
            "Sworn": {"Rect": [40, 340, 50, 350], "FT": Name.Btn, "V": Name.Yes},
            "Debt": {"Rect": [40, 320, 140, 334]},
            "Gear 1": {"Rect": [300, 320, 400, 334]},
            "Gear 2": {"Rect": [420, 320, 520, 334]},
        }
    )
    first, fields = pdf.pages[0].Annots, {str(one.T): one for one in pdf.Root.AcroForm.Fields}
    pdf.add_blank_page().obj.Annots = [fields["Spell"]]
    # A widget may have the flags that belong to its field.
    face = Dictionary(Subtype=Name.Widget, Rect=[400, 600, 500, 700], Ff=1 << 16, A=SCRIPT, F=4)
    face.Parent = fields["Portrait"]
    fields["Portrait"].Kids = [pdf.make_indirect(face)]
    others = [one for one in first if one.T not in ("Spell", "Portrait")]
    pdf.pages[0].Annots = [*others, *fields["Portrait"].Kids]
    path = pdf.make_indirect(Dictionary(T="Path", FT=Name.Btn, Ff=1 << 15, AA=Dictionary(V=SCRIPT)))
    pdf.Root.AcroForm.Fields.append(path)
    path.Kids = []
    for left, state in ((200, "/Reeve"), (220, "/Witch")):
        looks = Dictionary(N=Dictionary({state: pdf.make_stream(b"")}))
        button = Dictionary(Subtype=Name.Widget, Rect=[left, 700, left + 10, 710], AP=looks, F=4)
        button.Parent = path
        path.Kids.append(pdf.make_indirect(button))
        pdf.pages[0].Annots.append(path.Kids[-1])
    layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Guides"))
    pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
    pdf.pages[0].obj.Resources = Dictionary(Properties=Dictionary(Guides=layer))
    pdf.pages[0].obj.Contents = pdf.make_stream(b"/OC /Guides BDC 0 0 612 200 re f EMC")
    pdf.Root.OpenAction, pdf.pages[0].obj.AA = SCRIPT, Dictionary(O=SCRIPT)
    pdf.Root.Names = Dictionary(JavaScript=Dictionary(Names=["start", SCRIPT]))
    pdf.Root.AcroForm.XFA = pdf.make_stream(b"<script>app.alert('hello')</script>")
    pdf.attachments["run.js"] = b"app.alert('hello')"
    return pdf


def saved(pdf, **options):
    pdf.save(content := io.BytesIO(), **options)
    return content.getvalue()


def stocked(project, mapping=MAPPING):
    project.write("content/game.yaml", GAME)
    project.write("content/people.yaml", PEOPLE)
    project.write("content/official.pdf", saved(blank()))
    Image.new("RGB", (40, 60), "red").save(project.root / "content/face.png")
    if mapping:
        project.write("content/official.yaml", mapping)
    return project


def values(content):
    with pikepdf.open(io.BytesIO(content)) as pdf:
        return {str(one.T).strip(): str(one.get("/V", "")) for one in pdf.Root.AcroForm.Fields}


def as_printed(content):
    with pikepdf.open(io.BytesIO(content)) as pdf:
        pdf.flatten_annotations("print")
        for page in pdf.pages:
            page.obj.Annots = []
        return read_pdf(saved(pdf))


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    project = stocked(Project(tmp_path_factory.mktemp("forms")))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(project.root)
        project.run("sheets", "--form", "official")
        project.run("kit", "--form", "Official", "--part", "players", "--paper", "a4")
    return project.outputs()


def test_each_sort_of_field_is_filled(made):
    hers, his = values(made[ZOFIA]), values(made[OSK])

    names = ("CharacterName", "AC", "Check Box 11", "Calling", "Path", "Wpn Name", "Text4", "Notes")
    assert [hers[name] for name in names] == [
        *("Żofia Орлова", "12 up", "/Yes", "w", "/Witch", "Rope", "2 lb", "Kept")
    ]
    assert [his[name] for name in names] == ["Osk", "11 up", "/Off", "r", "/Reeve", "", "", "Kept"]
    assert his["Story"] == hers["Text5"] == ""


def test_what_somebody_left_in_the_form_is_cleared(made):
    hers = values(made[ZOFIA])

    assert [hers[name] for name in ("notes", "Half", "Sworn")] == ["Usual", "", "/Off"]


def test_a_value_has_only_signs_that_a_reader_can_type(made):
    assert values(made[OSK])["Bog Lore"] == "-1"
    assert values(made[ZOFIA])["Story"].endswith("-> note 1")
    assert "−1" in as_printed(made[OSK])[0].text


def test_rows_with_no_room_can_go_in_a_field(made):
    assert [values(made[ZOFIA])[name] for name in ("Gear 2", "Pack")] == ["Lamp", "Spade"]


def test_a_page_is_left_out_with_its_fields(made):
    assert len(read_pdf(made[OSK])) == 1
    assert "Spell" in values(made[ZOFIA]).keys() - values(made[OSK]).keys()


def test_the_credit_is_below_all_of_the_form(made):
    (page,) = as_printed(made[OSK])

    assert "Moor is by Ann Other." in page.text
    assert page.find("Ann").inside(30, 12, 582, 21)


def test_the_answers_are_drawn_in_their_fields(made):
    page = as_printed(made[ZOFIA])[0]
    picture = page.picture()

    assert page.find("Орлова").inside(40, 740, 242, 761)
    assert page.find("Witch").inside(40, 702, 145, 718)
    assert picture.getpixel((450, 792 - 650)) == (255, 0, 0)
    assert [picture.getpixel((x, 792 - 707)) for x in (207, 227)] == [(255,) * 3, (0,) * 3]


def test_what_does_not_fit_at_six_points_follows_the_form(made):
    form, _, notes = as_printed(made[ZOFIA])

    story = [word for word in form.words if word.text.startswith("word")]
    assert all(word.inside(46, 604, 203, 683) and round(word.size) == 6 for word in story)
    assert re.findall(r"word\d+", f"{form.text} {notes.text}") == HISTORY
    assert "Bold word0" in form.text
    assert "→ note 1" in form.text and "Lamp → note 2" in form.text
    assert re.search("(?i)Note 1: Description .* Note 2: Gear Spade · 2 lb", notes.text)


def test_it_can_be_typed_in_and_no_reader_need_draw_it(made):
    with pikepdf.open(io.BytesIO(made[ZOFIA])) as pdf:
        fields = {str(one.T): one for one in pdf.Root.AcroForm.Fields}
        field = fields["AC"]

        assert (field.Ff, field.get("/MaxLen")) == (0, None)
        assert [fields[name].Ff for name in ("Half", "Notes", "Portrait")] == [0, 1, 1 << 16]
        assert str(field.DA).split()[0] in pdf.Root.AcroForm.DR.Font
        assert "/NeedAppearances" not in pdf.Root.AcroForm


def test_no_script_is_passed_on(made):
    for content in (made[path] for path in made if path.endswith(".pdf")):
        with pikepdf.open(io.BytesIO(content)) as pdf:
            assert b"alert" not in saved(pdf, qdf=True)


def test_secrets_stay_out(made):
    assert [path for path in made if "stranger" in path] == []
    for content in (made[path] for path in made if path.endswith(".pdf")):
        assert not re.search("Cursed|traitor", text_of(as_printed(content)))


def test_a_kit_has_the_form_flat_on_its_own_paper(made):
    content = made["kits/fen-night-players.pdf"]
    pages = read_pdf(content)

    (first,) = (n for n, page in enumerate(pages) if "12 up" in page.text)
    (second,) = (n for n, page in enumerate(pages) if "11 up" in page.text)
    assert first % 2 == second % 2 == 0
    assert re.findall(r"word\d+", text_of(pages[first:second])) == HISTORY
    assert pages[first].picture().getpixel((300, 750)) == (255, 255, 255)  # a hidden layer
    assert {round(page.width) for page in pages} == {595}
    with pikepdf.open(io.BytesIO(content)) as pdf:
        assert "/Annots" not in pdf.pages[first].obj


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('CharacterNmae: "{name}"', 'no field "CharacterNmae"; did you mean "CharacterName"?'),
        ('Debt: "{debt}"', "this uses a secret"),
        ("Debt: {show: gm_notes}", "this uses a secret"),
        ('Debt: "{mihgt}"', 'did you mean "might"?'),
        ('Debt: "{backstory}"', "name a value here, or leave out the braces"),
        ('Sworn: "{name}"', '"Sworn" is a tick box'),
        ("Debt: {tick: sworn}", '"Debt" is no tick box'),
        ("Debt: {text: a, show: might}", "a field has just one of"),
        ('Character Name: "{name}"', '"CharacterName" is already filled on line 6'),
        ('Gear {n}: "{name}"', 'belongs under "rows"'),
    ],
)
def test_a_mistake_is_an_error_at_its_line(project, line, message):
    stocked(project, MAPPING.replace("Notes:", line))

    output = project.run("check", exit_code=1).output

    assert re.search(rf"official.yaml:13:\d+: error: .*{re.escape(message)}", output), output


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("{2: gear}", "{3: gear}", "the form has 2 pages"),
        ("{2: gear}", "{2: debt}", "this uses a secret"),
        ("overflow: Pack", "overflow: Pakc", 'did you mean "Pack"?'),
        ("overflow: Pack", "overflow: Debt", "choose a field of several lines"),
    ],
)
def test_pages_and_overflows_are_checked(project, right, wrong, message):
    stocked(project, MAPPING.replace(right, wrong))

    output = project.run("check", exit_code=1).output

    assert message in output and wrong in output


def test_a_lean_kit_takes_no_form(project):
    output = stocked(project).run("kit", "--lean", "--form", "Official", exit_code=2).output

    assert "use --form or --lean, not both" in output


def test_a_choice_that_the_form_lacks_is_an_error(project):
    stocked(project, MAPPING.replace('Path: "{calling}"', 'Path: "{calling}e"'))

    output = project.run("sheets", "--form", "Official", "--name", "Osk", exit_code=1).output

    assert 'for Osk this is "Reevee", which "Path" does not offer; did you mean "Reeve"?' in output


def changed(change):
    change(pdf := blank())
    return saved(pdf, stream_decode_level=pikepdf.StreamDecodeLevel.none, compress_streams=False)


def swollen(pdf):
    packed = zlib.compress(b" " * 40_000_000, 1)
    pdf.pages[0].obj.Contents = pdf.make_stream(packed, Filter=Name.FlateDecode)


def with_lzw(pdf):
    pdf.pages[0].obj.Contents = pdf.make_stream(b"\x80\x40\x40", Filter=[Name.LZWDecode])


def locked(user, **allowed):
    lock = pikepdf.Encryption(owner="x", user=user, R=4, allow=pikepdf.Permissions(**allowed))
    return saved(blank(), encryption=lock)


UNFIT = {
    "has no form": lambda: saved(form_pdf({})),
    "is an XFA form": lambda: changed(
        lambda pdf: [p.obj.__delitem__("/Annots") for p in pdf.pages]
    ),
    "is packed with LZW": lambda: changed(with_lzw),
    "is locked with a password": lambda: locked("x"),
    "is locked against": lambda: locked("", modify_form=False, modify_annotation=False),
    "is no PDF": lambda: b"<html>Not found</html>",
    "unpacks to over 30 MB": lambda: changed(swollen),
    "has over 50 pages": lambda: changed(lambda pdf: [pdf.add_blank_page() for _ in range(50)]),
    "has over 5,000 fields": lambda: changed(lambda pdf: pdf.pages[0].Annots.extend([0] * 5000)),
}


@pytest.mark.parametrize("why", UNFIT)
def test_a_pdf_that_cannot_be_filled_is_refused(project, why):
    stocked(project).write("content/official.pdf", UNFIT[why]())

    assert re.search(
        f"official.yaml:4:10: error: .*{why}", project.run("check", exit_code=1).output
    )
    assert why in project.run("import", "content/official.pdf", exit_code=2).output


def test_an_unknown_form_is_refused(project):
    output = stocked(project).run("sheets", "--form", "Oficial", exit_code=2).output

    assert 'did you mean "Official"?' in output


def test_import_starts_a_mapping_and_writes_a_key(project, tmp_path):
    (outside := tmp_path / "blank.pdf").write_bytes(saved(blank()))
    said = stocked(project, mapping=None).run("import", outside).output

    mapping = (project.root / "content/blank.yaml").read_text()
    (form,) = yaml.safe_load(mapping)["pdf_forms"]
    assert len(form["fields"]) == 23
    assert "A script calculated 1 field" in said and "Half:  # text; was calculated" in mapping
    assert "#   armour_class: Armour class (a number)" in mapping and "debt" not in mapping
    assert {name: value for name, value in form["fields"].items() if value} == {
        "CharacterName": "{name}",
        "AC": {"show": "armour_class"},
        "Calling": "{calling}",
        "Notes": "{notes}",
        "notes (2)": "{notes}",
        "Bog Lore": "{signed(skills['Bog Lore'])}",
        "Sworn": {"tick": "sworn"},
        "Portrait": {"portrait": True},
    }
    assert form["rows"] == [{"each": "one in gear", "fields": {"Gear {n}": "{one}"}}]
    key, _ = read_pdf(project.root / "content/blank-key.pdf")
    assert key.find("Text9").inside(300, 1120, 400, 1148)
    assert "Check Box 11" in key.text and "Path = Witch" in key.text
    assert "error" not in project.run("check").output
    assert "already exists" in project.run("import", outside, exit_code=2).output
    onto_people = ("import", outside, "--force", "-o", "content/people.yaml")
    assert "holds more than a form" in project.run(*onto_people, exit_code=2).output


def test_import_reads_the_short_names_of_fifth_edition(project):
    wanted = {
        "STR": {"show": "strength"},
        "INT": {"show": "intelligence"},
        "CHamod": "{signed(modifier['CHA'])}",
        "ST Wisdom": "{signed(saving_throws['WIS'])}",
        "Animal": "{signed(skill_bonus['Animal Handling'])}",
        "HPMax": {"show": "hit_points"},
        "Passive": {"show": "passive_perception"},
        "SP": "{other_coins.sp}",
        **dict.fromkeys(("HPCurrent", "Spells 1014", "Spells 101010")),
    }
    project.write("a.pdf", saved(form_pdf({name: {"Rect": [0, 0, 9, 9]} for name in wanted})))

    mapping = project.run("import", "a.pdf", "--system", "fifth", "-o", "-").stdout

    assert yaml.safe_load(mapping)["pdf_forms"] == [{"name": "A", "pdf": "a.pdf", "fields": wanted}]


def test_import_tells_a_score_from_a_skill_and_reads_tooltips(project):
    tips = {"INT": "", "IntValue": "", "Investigators_Name": "Name", "A": "Speed", "B": "Speed"}
    fields = {name: {"Rect": [0, 0, 9, 9], "TU": tip} for name, tip in tips.items()}
    project.write("a.pdf", saved(form_pdf(fields)))

    mapping = project.run("import", "a.pdf", "--system", "fifth", "-o", "-").stdout

    assert yaml.safe_load(mapping)["pdf_forms"][0]["fields"] == {
        "INT": "{signed(skill_bonus['Intimidation'])}",
        "IntValue": {"show": "intelligence"},
        "Investigators_Name": "{name}",
        "A": None,
        "B": None,
    }


def form_for(mapping):
    """Three pages, with one of each field that it names."""
    names = [name for part in (mapping, *mapping["rows"]) for name in part["fields"]]
    fields = {
        name.replace("{n}", "1"): {"Rect": [0, 0, 400, 400], "Ff": 1 << 12}
        | ({"FT": Name.Btn} if "Box" in name else {})
        for name in (*names, *mapping.get("known_by", ()), "AttacksSpellcasting")
    }
    pdf = form_pdf(fields)
    pdf.add_blank_page(), pdf.add_blank_page()
    return saved(pdf)


def test_import_starts_from_the_mapping_of_a_known_form(project):
    known = (REPOSITORY / "templates/forms/fifth/three-pages.yaml").read_text(encoding="utf-8")
    project.write("content/a.pdf", form_for(known := yaml.safe_load(known)))

    mapping = project.run("import", "content/a.pdf", "--system", "fifth", "-o", "-").stdout

    (form,) = yaml.safe_load(mapping)["pdf_forms"]
    assert (form["rows"], form["pages"]) == (known["rows"], known["pages"])
    assert known["fields"].items() <= form["fields"].items()
    project.write("content/a.yaml", mapping)
    project.run("check", "--strict")


def test_the_manuals_mapping_passes_its_check(project):
    manual = (REPOSITORY / "docs/sheets.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    (form,) = yaml.safe_load(example)["pdf_forms"]
    project.write("content/official.pdf", form_for(form))
    project.write("content/official.yaml", example)

    project.run("check", "--strict")


def test_a_pikepdf_with_no_limits_reads_no_form(project, monkeypatch):
    monkeypatch.delattr(pikepdf.settings, "set_qpdf_limits")
    stocked(project).write("content/official.pdf", b"%PDF-1.7 that is read nowhere else")

    assert "forms need 10.20.1" in project.run("check", exit_code=1).output
