"""What was hidden in another tool is withheld. Hidden words start `zz`, and public ones `ok`."""

import base64
import re

import pytest

from sheetpress import check
from support.loading import Loaded

PASSAGES = {
    "aside": "> [!secret]\n> zzhidden",
    "folded aside": "> [!SECRET]- zztitle\n> zzhidden\nzzlazy",
    "titled aside": "> [!note] GM only\n> zzhidden",
    "inner aside": "> [!note]\n> okouter\n> > [!spoiler]\n> > zzhidden",
    "admonition": '!!! secret "zztitle"\n    zzhidden\n\n    zzmore',
    "titled fence": "```ad-warning\ncollapse: closed\ntitle: DM only\nzzhidden\n```",
    "comment in a fence": "```ad-note\nokshown %%zzhidden%%\n```",
    "tab": '=== "Players"\n\n    okshown\n\n=== "GM only"\n\n    zzhidden',
    "aside of a mestre": "> [!mestre]\n> zzhidden",
    "fence": "::: gm-only\nzzhidden\n:::",
    "attribute": "<div hidden>\n\nzzhidden <div>zzinner</div> zzmore\n\n</div>",
    "style": '<span style="color: red; DISPLAY : none !important">zzhidden</span>',
    "style sheet": '<style>.x { display: none }</style>\n\n<p class="x">zzhidden</p>',
    "foundry": '<section id="secret-a1" class="secret"><p>zzhidden</p></section>',
    "revealed": '<section class="secret revealed"><p>okshown</p></section>',
    "details": "<details><summary>GM notes</summary>zzhidden</details>",
    "heading": "## GM Only\n\nzzhidden\n\n### zzdeeper\n\nzzmore\n\n## Later",
    "item": "- okfirst\n- **GM Notes**: \n  - zzhidden\n\n    zzmore\n- oklast",
    "numbered item": "1. okfirst\n2. **DM only:** zzhidden\nzzlazy\n3. oklast",
    "inner item": "- okouter\n\t- GM notes\n\t\t- zzhidden\n\t- oklast",
    "comment": "%%zzhidden\n\nzzmore%%",
    "comment after a digit": "50%% zzhidden %% okbetween %% zzmore %%",
    "die": "Roll d%% okbetween d%%.",
    "footnote": "<p hidden>zzhidden[^1]</p>\n\n[^1]: zzfootnote",
    "code": "`<div hidden>okcode</div> %%okmore%%`",
}
FRONT_MATTER = (
    "---\nprivate: true\n---",
    "---\nHidden: Yes\n---",
    '---\nprivate: "true"  # for now\n---',
    "---\nvisibility: private\n---",
    "---\nvisibility: gm-facing\n---",
    "---\naudience:\n  - Game Master\n---",
    "---\ntajne: tak\n---",
    "---\ntags: [npc, gm-only]\n---",
    "---\ndg-publish: false\n---",
    "---\n{title: A, hidden: true}\n---",
    "\ufeff\r\n---\r\nsecret: true\r\n---\r",
    '+++\ntitle = "A"\nprivate = true\n+++',
    '+++\ntitle = "A"\n[params]\nprivate = true\n+++',
    '{\n"title": "A",\n"hidden": true\n}',
    "private:: true",
    "---\nconteudo: mestre\n---",
    "---\npublicar: false\n---",
    "---\nveröffentlicht: nein\n---",
    "---\r\nlevel: 3\r\npassword: 'zzword'\r\n---",
    "---\nlevel: gm\n---",
)
SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" inkscape:export-filename="zzfile">
<!-- zzcomment --><metadata>zzmetadata</metadata><title>zztitle</title>
<style>.off { visibility: hidden } /* zzstyle */</style>
<defs><text id="used">okused</text><text id="spare">zzspare</text></defs>
<g style="display:none" inkscape:label="Traps"><text>zzlayer</text></g>
<g class="off"><text>zzclass</text></g><text opacity="0">zzclear</text>
<text y="40">okshown</text><use href="#used"/></svg>"""


def words(text):
    return set(re.findall(r"\b(?:zz|ok)[a-z]{3,}", text.lower()))


def public_words(*texts):
    return {word for word in words(" ".join(texts)) if word.startswith("ok")}


def site_words(project):
    files = project.outputs().items()
    ours = (item for item in files if not item[0].startswith(("site/assets/", ".")))
    text = " ".join(f"{path} {content.decode(errors='replace')}" for path, content in ours)
    return words(re.sub('svg.xml;base64,([^"]*)', lambda x: base64.b64decode(x[1]).decode(), text))


def problems():
    return [(problem.code, problem.file, problem.line) for problem in check().problems]


@pytest.mark.parametrize("is_page", [True, False])
def test_a_hidden_passage_is_withheld_and_the_words_around_it_are_not(project, is_page):
    texts = {
        name: re.sub(
            r"\b(zz|ok)", rf"\g<1>{name.replace(' ', '')}", f"okabove\n\n{text}\n\nokbelow"
        )
        for name, text in PASSAGES.items()
    }
    if is_page:
        for name, text in texts.items():
            project.write(f"content/{name}.md", text)
    else:
        project.powers(*({"name": name, "description": text} for name, text in texts.items()))

    summary = project.run("site").stdout

    assert site_words(project) == public_words(*texts.values())
    assert re.search(r"Withheld from players: \d+ passages", summary)


def test_an_entrys_hidden_passage_joins_its_notes_and_a_comment_does_not(project):
    text = "Sharp.%%Buff this%%\n\n> [!secret]\n> It is cursed."
    project.powers({"name": "Sword", "description": text, "gm_notes": "Old."})

    [sword] = Loaded().data

    assert sword["description"].strip() == "Sharp."
    assert sword["gm_notes"] == "Old.\n\n> [!secret]\n> It is cursed."


def test_a_hidden_page_is_withheld(project):
    for number, front in enumerate(FRONT_MATTER):
        project.write(f"content/{number}.md", f"{front}\n\nzzfront{'x' * number}")
    project.write("content/cover.md", "---\ncover:\n  hidden: true\nprivate: false\n---\nokcover")
    project.write("content/spell.md", "---\nlevel: 3\npassword:\n---\nokspell\n\npassword: fish")
    project.write("content/GM Only/deep/plot.md", "zzfolder")
    project.write("content/02 - GM notes.md", "zzfile")
    project.write("content/cult/index.md", "---\nsecret: true\n---\nzzindex")
    project.write("content/cult/rites/blood.md", "zzbelow")
    project.write("content/mkdocs.yml", "exclude_docs: |\n  /twists/\n  *.plan.md\n  !ok.plan.md\n")
    project.write("content/docs/twists/one.md", "zzexcluded")
    project.write("content/docs/heist.plan.md", "zzpattern")
    project.write("content/docs/ok.plan.md", "okexcepted")

    summary = project.run("site").stdout

    assert site_words(project) == {"okcover", "okspell", "okexcepted"}
    assert f"Withheld from players: {len(FRONT_MATTER) + 6} pages" in summary


@pytest.mark.parametrize(
    ("file", "settings"),
    [
        ("mkdocs.yml", "nav:\n- Inn: inn.md\n- GM only:\n  - Foes:\n    - plots/a [old].md"),
        ("mkdocs.yml", "docs_dir: content\nnav:\n- All: &a [./plots/]\n- Nur SL: *a"),
        ("mkdocs.yml", "plugins:\n- search\n- encryptcontent: {password_file: a.yml}"),
        (
            "quartz.config.ts",
            '{ignorePatterns: [\n  // "inn.md",\n"[x]", "plots"], a: ["inn.md"]}',
        ),
    ],
)
def test_another_tools_settings_hide_a_page(project, file, settings):
    project.write(file, settings)
    project.write("content/inn.md", "okinn")
    project.write("content/plots/a [old].md", "---\nlevel: inner\n---\nzzplot")

    project.run("site")

    assert site_words(project) == {"okinn"}


@pytest.mark.parametrize(
    ("name", "front", "text"),
    [
        ("Sessao_07_Nota_Mestre", "", ""),
        ("Fome - Mestre", "", ""),
        ("page", "tags: [mestre]", ""),
        ("page", "tags: [Spielleiter]", ""),
        ("page", "", "# Inn\n\n> [!danger] GM only\n> zzbanner"),
        ("listed", "", ""),
    ],
)
def test_a_page_that_may_be_secret_is_settled_in_its_front_matter(project, name, front, text):
    project.write("mkdocs.yml", "nav:\n- GM Guide: [page.md]\n- Spoilers: [listed.md]")
    project.write(f"content/{name}.md", f"---\n{front}\n---\n{text}\n\nokpage")
    assert problems() == [("possible-secret", f"content/{name}.md", 1)]

    project.write(f"content/{name}.md", f"---\n{front}\nsecret: false\n---\n{text}\n\nokpage")
    assert problems() == []


@pytest.mark.parametrize("line", ["## Secrets", "## Cellar #gm", "> [!note] Secrets"])
def test_the_cure_for_a_heading_is_to_rename_it(project, line):
    project.write("content/page.md", f"Warm.\n\n{line}\nHe did it.")

    assert 'rename it "GM notes"' in check().problems[0].message


def test_entries_in_a_hidden_folder_are_secret(project):
    project.powers({"name": "Oksling"})
    project.write("content/GM notes/loot.yaml", "system: dude\npowers: [{name: Zzcrown}]")

    project.run("site")

    assert site_words(project) == {"oksling"}


@pytest.mark.parametrize("use", ["![Map](map.svg)", "[Map](map.svg)"])
def test_a_published_svg_has_only_what_it_shows(project, use):
    project.write("content/map.svg", SVG)
    project.write("content/page.md", use)

    project.run("site")

    assert site_words(project) == {"okshown", "okused"}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("He smiles. GM only: he did it.", "possible-secret"),
        ("**DM's notes:** he did it.", "possible-secret"),
        ("| Ida | (Keeper only) a ghoul |", "possible-secret"),
        ("## Secrets", "possible-secret"),
        ("## GM Hooks", "possible-secret"),
        ("## Secrets & Hidden Information", "possible-secret"),
        ("## Rumours and Secrets", "possible-secret"),
        ("## Gerüchte & Geheimnisse", "possible-secret"),
        ("## Ida's Secrets", "possible-secret"),
        ("## For GM Story Development", "possible-secret"),
        ("- **Hidden Secrets**: she knows.", "possible-secret"),
        ("## What Only the GM Knows", "possible-secret"),
        ("**GM Use:** he did it.", "possible-secret"),
        ("**DM's Leverage**: he did it.", "possible-secret"),
        ("- GM notes:", "possible-secret"),
        ("GM-only lore follows.", "possible-secret"),
        ("## Tajemnice", "possible-secret"),
        ("Sonríe. Notas del DJ: fue él.", "possible-secret"),
        ("> [!danger] Conteúdo de mestre", "possible-secret"),
        ("## Verdade do mestre", "possible-secret"),
        ("## Résumé MJ", "possible-secret"),
        ("## SL-Material", "possible-secret"),
        ("Secret: he did it.", "possible-secret"),
        ("secret:: he did it", "possible-secret"),
        ("He smiles (DM: he did it).", "possible-secret"),
        ('=== "GM"', "possible-secret"),
        ("He is ||a ghoul||.", "possible-secret"),
        ("He is >!a ghoul!<.", "possible-secret"),
        ("{# He did it. #}", "possible-secret"),
        ("Kind. {>>He did it.<<}", "possible-secret"),
        ("secret: true", "possible-secret"),
        ("See [[Plot]].", "secret-link"),
        ("See [this](plot.md).", "secret-link"),
        ("![[Plot]]", "secret-link"),
        ("![Lair](lair.svg)", "secret-link"),
    ],
)
def test_a_suspected_secret_stops_the_build_until_it_is_called_public(project, text, code):
    project.write("content/plot.md", "---\nsecret: true\n---\nzzplot")
    project.write("content/GM Only/lair.svg", SVG)
    project.write("content/page.md", f"# Inn\n\nWarm.\n\n{text}\n")

    assert "<!-- public -->" in project.run("site", exit_code=1).output
    assert problems() == [(code, "content/page.md", 5)]

    project.write("content/page.md", f"# Inn\n\nWarm.\n\n{text} <!-- public -->\n")
    project.run("site")
    assert "zzplot" not in site_words(project)


@pytest.mark.parametrize(
    "text",
    [
        "Warm.\n\n| Name | Secret@ |\n|---|---|\n| [[page|Bob]] | a ghoul |",
        "| Name | Bob |\n|---|---|\n| **Secret** | a ghoul |@",
        "| Name | Secret |\n|---|---|\n| Bob | yes |@",
        "| Name | Is |\n|---|---|\n| Bob | ||a ghoul|| |@",
        "```statblock\nname: Bob\ngm_notes: a ghoul@\n```",
        "```statblock\nname: Bob\nsecret: a ghoul@\n```",
    ],
)
def test_a_secret_in_a_table_or_a_block_stops_the_build(project, text):
    project.write("content/page.md", text.replace("@", ""))
    assert problems() == [("possible-secret", "content/page.md", 3)]

    project.write("content/page.md", text.replace("@", " <!-- public -->"))
    assert problems() == []


@pytest.mark.parametrize("opening", ["<!--", "%%", "<div hidden>"])
def test_a_hidden_part_that_never_ends_stops_the_build(project, opening):
    project.write("content/page.md", f"Warm.\n\n{opening} He did it.\n")
    project.powers({"name": "Sword", "description": f"Sharp. {opening} Cursed."})

    assert {(code, file) for code, file, _ in problems()} == {
        ("unclosed-comment", "content/page.md"),
        ("unclosed-comment", "content/game.yaml"),
    }


@pytest.mark.parametrize(
    "text",
    [
        "The GM only rolls when a player cannot.",
        "## Secret doors\n\nA secret door is hidden. Hidden: -2 to notice it.",
        "## Hidden\n\nNobody can see you.",
        "## GM Guide\n\n## GM Advice\n\n## The GM's role\n\n**GM Move:** Separate them.",
        "GM picks one: harm or debt. GM-only commands reply at once.",
        "## Success levels (SL)\n\n## Solo Mastery\n\n## Master notes\n\n## Secret Keeper",
        "## Guia do Mestre\n\n## Golpe de mestre\n\n## Mestre\n\n## Resumo das regras do mestre",
        "GM: You see a door (DM: +2). Secret Chest: a spell. Roll in\nsecret: nobody knows.",
        "| Door | DC | Secret |\n|---|---|---|\n| Secret | DC 20 | no |\n| Oak ||| \n||a||",
        "## One {#one}\n\n## Two {#two}\n\n`a || b || c`\n\n```yaml\ntitle: GM only\n```",
        "<a hidden door> opens at 100%%.",
        "```\nsecret: true\n<!--\n```",
    ],
)
def test_a_games_own_words_are_no_marks(project, text):
    project.write("content/page.md", f"Rules.\n\n{text}\n\nokend")

    project.run("site")

    assert site_words(project) == {"okend"}


@pytest.mark.parametrize(
    ("setting", "published"), [("secret", {"okchosen"}), ("public", {"okchosen", "okother"})]
)
def test_a_vault_that_publishes_some_notes_must_say_what_becomes_of_the_rest(
    project, setting, published
):
    project.write("content/a.md", "---\npublish: true\n---\nokchosen")
    project.write("content/b.md", "okother")
    assert problems() == [("possible-secret", "content/b.md", 1)]

    project.write("sheetpress.yaml", f"unmarked_pages: {setting}")
    project.run("site")

    assert site_words(project) == published
    project.write("content/a.md", "---\npublish: true\n---\n[[b]]")
    is_told = ['left out by "unmarked_pages: secret"' in one.message for one in check().problems]
    assert is_told == [True] * (setting == "secret")


def test_a_folder_that_only_sounds_secret_is_settled_by_its_index(project):
    project.write("content/Secrets/doors.md", "okdoors")
    assert problems() == [("possible-secret", "content/Secrets/doors.md", 1)]

    project.write("content/Secrets/index.md", "---\nsecret: false\n---\nokindex")
    project.run("site")

    assert site_words(project) == {"okdoors", "okindex"}


@pytest.mark.parametrize(
    ("secret", "yes", "no", "notes", "only"),
    [
        ("Geheim", "ja", "nein", "SL-Notizen", "Nur für die Spielleitung"),
        ("Secreto", "sí", "no", "Notas del director de juego", "Solo para el máster"),
        ("Secrète", "oui", "non", "Notes MJ", "Réservé au maître du jeu"),
        ("Segreto", "sì", "no", "Note del master", "Solo per il GM"),
        ("Tajne", "tak", "nie", "Notatki MG", "Tylko dla Mistrza Gry"),
        ("Segredo", "sim", "não", "Notas do mestre", "Apenas para o mestre"),
    ],
)
def test_the_marks_of_each_shipped_language_are_known(project, secret, yes, no, notes, only):
    project.write("sheetpress.yaml", "system: generic")
    project.write(
        "content/cards.csv", f"Name,{secret},{notes}\nOkcandle,{no},zznote\nZzkey,{yes},\n"
    )
    project.write("content/inn.md", f"okinn\n\n## {notes}\n\nzznotes\n\n## {only}\n\nzzonly")
    project.write(f"content/{only}/plot.md", "zzfolder")
    project.write("content/cult.md", f"---\n{secret}: {yes}\n---\nzzfront")

    project.run("site")

    assert site_words(project) == {"okcandle", "okinn"}


@pytest.mark.parametrize("folder", ["GM AI", "MJ"])
def test_a_folder_of_the_game_masters_stops_the_build(project, folder):
    project.write(f"content/{folder}/villain.md", "zzvillain")
    project.write("content/GM Guide/pacing.md", "okpacing")

    assert problems() == [("possible-secret", f"content/{folder}/villain.md", 1)]


@pytest.mark.parametrize("setting", ["visibility: true-names", "access:\n  - inner circle"])
def test_an_audience_that_is_not_known_to_be_everyone_stops_the_build(project, setting):
    known = ("visibility: player-safe", "audience: [all]", "access:\nstatus: dead", "access: yes")
    for number, one in enumerate(known):
        project.write(f"content/{number}.md", f"---\n{one}\n---\nokknown")
    project.write("content/page.md", f"---\n{setting}\n---\nokpage")

    [problem] = check().problems
    assert (problem.code, problem.file) == ("possible-secret", "content/page.md")
    assert setting.split()[-1] in problem.message

    project.write("content/page.md", f"---\n{setting}\nsecret: false\n---\nokpage")
    project.run("site")
    assert site_words(project) == {"okknown", "okpage"}


@pytest.mark.parametrize("link", ["[[Dark Lord]]", "[[Dark Lord#Army]]", "[him](<Dark Lord>)"])
@pytest.mark.parametrize(
    ("mark", "code"), [("secret: true", "secret-link"), ("public: false", "draft-link")]
)
def test_an_alias_does_not_unmask_a_withheld_page(project, link, mark, code):
    project.write("content/foes/Dark Lord.md", f"---\n{mark}\n---\nStats.")
    project.write("content/cult.md", f"Led by {link}.")
    lady = "---\naliases:\n  - Lady\n  - Dark Lord{}\n---\nKind."
    project.write("content/sylenna.md", lady.format(""))
    at_link = (code, "content/cult.md", 1)
    assert problems() == [at_link, ("possible-secret", "content/sylenna.md", 4)]

    project.write("content/sylenna.md", lady.format(" # <!-- public -->"))
    assert problems() == [at_link]


def test_a_public_page_may_share_its_name_with_a_secret_one(project):
    project.write("content/GM Only/Mayor.md", "zzmayor")
    project.write("content/Mayor.md", "---\naliases: [Mayor]\n---\nSee [[Mayor]].")

    assert problems() == []


def test_the_links_to_one_secret_are_one_error(project):
    for name in ("plot", "twist"):
        project.write(f"content/{name}.md", "---\nsecret: true\n---\nzzplot")
    project.write("content/a.md", "[[Plot]]\n\n[[Plot]]")
    project.write("content/b.md", "[[Twist]] [it](plot.md)")

    plot, twist = (problem.message for problem in check().problems)

    assert "2 other places: content/a.md:3 and content/b.md:1" in plot
    assert "ignore: [secret-link]" in plot
    assert "Twist" in twist and "other place" not in twist


def test_the_stop_for_unmarked_pages_names_the_other_pages_field(project):
    project.write("content/a.md", "---\ndg-publish: true\n---\nChosen.")
    project.write("content/b.md", "Other.")

    assert '"dg-publish: true"' in check().problems[0].message
