import pytest

from support.loading import Loaded, workbook

CLEAN = 'name,blue_chips,description\nCafé,2,"Hot, and\n""strong"""\nTea,0,Mild\n'
ROWS = [
    ["name", "blue_chips", "description"],
    ["Café", 2, 'Hot, and\n"strong"'],
    ["Tea", 0, "Mild"],
]
DRINKS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]


def sheet(project, content, name="a.csv", system="dude", **options):
    project.write(f"content/{name}", content if isinstance(content, bytes) else content.encode())
    return Loaded(system=system, **options)


def separated(mark):
    return CLEAN.replace(", and", "\0").replace(",", mark).replace("\0", ", and")


@pytest.mark.parametrize(
    "content",
    [
        *map(separated, [",", ";", "\t", "|", ", "]),
        "sep=^\n" + separated("^"),
        CLEAN.encode("utf-8-sig"),
        separated("\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("Tea,0", '"Tea"  , "0" '),
        CLEAN.replace('""strong""', '\\"strong\\"'),
        "Drinks, by name\nAuthor,Ida\n\n" + CLEAN + ",,\n  \n",
        "Name,Ida's drinks\n" + CLEAN,
        "```csv\n" + CLEAN + "```\n",
        CLEAN.replace("name,blue_chips", " NAME ,Blue Chips"),
        CLEAN.replace("name,", "Power,"),
        CLEAN.replace("description", "Desc"),
        CLEAN.replace("description", "Descrição"),
        CLEAN.replace("Tea,0", '---,---,---\n# mild ones\nname,blue_chips,description\n="Tea",0.0'),
        CLEAN.replace("description\n", "description,\n").replace("Mild", "Mild,"),
        "," + CLEAN.replace("Café", "0,Café").replace("Tea", "1,Tea"),
    ],
)
def test_an_ordinary_sheet_reads_like_a_clean_one(project, content):
    assert sheet(project, content).data == DRINKS


def test_a_cell_may_start_with_a_quotation(project):
    loaded = sheet(project, 'name\tdescription\nA\t"Stop," she said\nB\t6" long\n', "a.tsv")
    assert [data["description"] for data in loaded.data] == ['"Stop," she said', '6" long']


def test_totals_are_left_out_and_titles_doubted(project):
    loaded = sheet(project, CLEAN + "Cold drinks\nTotal,2,\n")
    assert loaded.codes == ["doubtful-row", "skipped-cells"]
    assert loaded.names == ["Café", "Tea", "Cold drinks"]


def test_a_generic_sheets_other_columns_are_its_fields(project):
    text = "Spell,Level,Kind,Source,Range,Page,Type,Id\nGlow,0,Light,Tome 12,,3,Cantrip,7\n"
    loaded = sheet(
        project, text, system="generic", columns={"spell": "name", "Page": "p.", "Id": "ignore"}
    )
    fields = {"Level": "0", "Kind": "Light", "Source": "Tome 12", "p.": "3"}
    assert loaded.data == [{"name": "Glow", "type": "Cantrip", "fields": fields}]
    assert list(loaded.data[0]["fields"]) == list(fields)


def test_characters_with_lists_and_groups(project):
    loaded = sheet(
        project,
        "Name,DUDEness,Powers,White Chips,chips.red,Money,Bonds\n"
        'Zoë,5,"Fist, Magic Arrow",3,0,-,"- Ida, always\n- Des"\n',
    )
    assert loaded.data == [
        {
            "name": "Zoë",
            "dudeness": 5,
            "powers": ["Fist", "Magic Arrow"],
            "chips": {"white": 3, "red": 0},
            "bonds": ["Ida, always", "Des"],
        }
    ]


def test_ranks_in_a_cell(project):
    text = "Name,Physical,Defence,Mental,Resolve,Health,Archetype\n"
    text += "Hob,Good,3,3,3,3,thief: Poor (3); old cook 4; bard (2)\n"
    [hob] = sheet(project, text, system="happy-fun").data
    assert (hob["physical"], hob["archetypes"]) == (6, {"thief": 3, "old cook": 4, "bard": 2})


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Name,Description\nA,x\n", ["power"]),
        ("Drawback,Description\nA,x\n", ["drawback"]),
        ("Name,Kind,Damage,Hours\nA,Power,1,\nB,event,,4\n", ["power", "event"]),
        ("Name,Damage\nA,1\n\nName,DUDEness\nB,2\n", ["power", "character"]),
    ],
)
def test_the_kind_of_a_row(project, text, kinds):
    loaded = sheet(project, text)
    assert (loaded.codes, [entry.kind for entry in loaded.entries]) == ([], kinds)


def test_a_workbook_with_several_worksheets(project):
    book = workbook(
        ("Read me", [["Made by Ida"]]),
        ("Drinks", [["Menu"], [], *([None, *row] for row in ROWS)]),
        ("Drawbacks", [["Name", "Copies"], ["Thirsty", 1], ["Full", "=1+1"], ["Sick", "#REF!"]]),
    )
    loaded = sheet(project, book, "a.xlsx")
    assert [entry.data for entry in loaded.entries[:2]] == DRINKS
    assert loaded.entries[2].kind == "drawback"
    assert [(p.message.partition(":")[0], p.code) for p in loaded.problems] == [
        ('sheet "Read me", row 1, column A', "skipped-cells"),
        ('sheet "Drawbacks", row 3, column B', "bad-cell"),
        ('sheet "Drawbacks", row 4, column B', "bad-cell"),
    ]


@pytest.mark.parametrize("length", [0, 2, -200])
def test_a_damaged_workbook(project, length):
    content = workbook(("Gear", ROWS))[:length]
    assert sheet(project, content, "a.xlsx").codes == ["unreadable-file"]


@pytest.mark.parametrize(
    "header",
    [
        "Spell,Level",
        "Spell,Power",
        "Item,Maker Name",
        "Power,Player Name",
        "Spell Name,School Name",
    ],
)
def test_the_names_are_in_the_column_that_says_what_each_row_is(project, header):
    [glow] = sheet(project, f"{header}\nGlow,3\n", system="generic").data
    assert glow == {"name": "Glow", "fields": {header.partition(",")[2]: "3"}}


@pytest.mark.parametrize(
    ("cell", "archetypes"),
    [
        *(
            (f"old cook {rank}", {"old cook": 6})
            for rank in ("Good (6)", "Good 6", "good", "(Good)", "- 6", "– Good (6)", "(6)")
        ),
        ("Fight Fair 3", {"Fight Fair": 3}),
        ("Good 6", {"Good": 6}),
    ],
)
def test_a_ranks_name_is_no_part_of_what_has_it(project, cell, archetypes):
    text = f"Name,Physical,Defense,Mental,Resolve,Health,Archetype\nHob,3,3,3,3,3,{cell}\n"
    assert sheet(project, text, system="happy-fun").data[0]["archetypes"] == archetypes


def test_an_old_encoding_is_refused_with_both_cures(project):
    [error] = sheet(project, "Name\nÉpée\n".encode("cp1252")).problems
    assert (error.severity, error.line) == ("error", 2)
    assert "save it as UTF-8" in error.message and "encoding: windows-1252" in error.message


def test_an_empty_system_cell_is_pointed_out(project):
    [problem] = sheet(project, "Name,System\nA,dude\nB,\n", system=None).problems
    assert (problem.line, problem.column, problem.code) == (3, 2, "missing-system")


def test_a_semicolon_keeps_a_name_with_a_comma_whole(project):
    text = 'Name,Damage\n"Rope, 50 ft",0\nName,DUDEness,Powers\nHob,3,"Rope, 50 ft;"\n'
    assert sheet(project, text).data[1]["powers"] == ["Rope, 50 ft"]


@pytest.mark.parametrize(
    "header",
    [
        "Drawback,Description",
        "Drawbacks,Text",
        "DRAWBACK NAME,Description",
        "Description,Drawback",
        "Drawback,Effect",
        "\nDrawback,Penalty",
    ],
)
def test_a_later_row_of_headings_starts_a_table(project, header):
    loaded = sheet(project, f"Name,Effect\nA,x\n{header}\nB,B\n", system="generic")
    assert [(e.kind, e.name) for e in loaded.entries] == [("power", "A"), ("drawback", "B")]
    assert loaded.codes == []


@pytest.mark.parametrize("row", ["Power,Raw strength", "Armor,Item", "Card,A playing card."])
def test_a_row_that_only_has_a_headings_words(project, row):
    loaded = sheet(project, f"Name,Type\nA,x\n{row}\n", system="generic")
    assert loaded.names == ["A", row.partition(",")[0]]


def test_a_number_sign_that_is_no_comment(project):
    text = '# Name,# of Uses\n"# 1 Fan",2\n# Old,3\n"```",4\n'
    assert sheet(project, text, system="generic").data == [
        {"name": "# 1 Fan", "fields": {"# of Uses": "2"}},
        {"name": "```", "fields": {"# of Uses": "4"}},
    ]


@pytest.mark.parametrize("mark", ",;\t")
@pytest.mark.parametrize(
    ("rows", "column"),
    [
        ('B,",b,x\nC,",c,x', 2),
        ('B,",b,x\nC,far,c,x\nD, " ,d,x', 2),
        ('B,far,b,"\nC,far,c,"', 4),
        ('B,",",x', 2),
        ('B,",b,"', 2),
        ('B,",b,x\nC,6",c,x', 2),
        ('B,",b,x', 2),
        ('B,far,b,"\nC,",c,x', 4),
    ],
)
def test_ditto_marks_never_fuse_cells(project, mark, rows, column):
    text = f"Name,Range,Type,Description\nA,far,a,x\n{rows}\n".replace(",", mark)
    [problem] = sheet(project, text).problems
    assert (problem.line, problem.column, problem.code) == (3, column, "csv-syntax")
    assert "ditto" in problem.message


@pytest.mark.parametrize("text", [",", "\nHot, and strong\n", ", and\nmore", "one,\ntwo,", "1,\n2"])
def test_a_quoted_cell_may_start_or_end_with_a_separator(project, text):
    loaded = sheet(project, f'Name,Range,Description\nA,far,"{text}"\n')
    assert loaded.data[0]["description"] == text.strip()


@pytest.mark.parametrize(
    "cell",
    [
        *("Err:502", "Fehler:508", "#ERROR!", "#CALC!", "#BEZUG!", "#NV", "#N/D", "#NOM?", "#Н/Д"),
        *("#¡REF!", "#¿NOMBRE?", "#¡DIV/0!", "#ДЕЛ/0!", "#ЗНАЧ!", "#WAARDE!", "#I/T", "#VÆRDI!"),
    ],
)
def test_a_formulas_error_in_any_language(project, cell):
    assert sheet(project, f"Name,Range\nA,{cell}\n").codes == ["bad-cell"]


@pytest.mark.parametrize("cell", ["#VIGA!", "2-Jan", "01-Mar", "Jan-50", '""""', "〃"])
def test_a_doubtful_cell(project, cell):
    assert sheet(project, f"Name,Range\nA,far\nB,{cell}\n").codes == ["doubtful-cell"]


@pytest.mark.parametrize("cell", ["#1", "#1!", "#FF0000", "#hashtag!", "Error: none", "1/2", "May"])
def test_a_cell_that_is_what_it_seems(project, cell):
    assert sheet(project, f"Name,Range\nA,{cell}\n").data[0]["range"] == cell


def test_a_number_sign_starts_no_comment(project):
    project.write("content/a.csv", "Name,Cost\n# of Dice,2\n# 7,3\n# Old,4\n# of no use\n")
    assert [data["name"] for data in Loaded(system="generic").data] == ["# of Dice", "# 7"]


def test_the_column_suggested_for_names_is_one_of_words(project):
    project.write("content/a.csv", "Roll,Potion\n1,Flying\n2-3,Healing\n4,Speed\n")
    assert '--map "Potion=name"' in Loaded(system="generic").problems[0].message
