"""What players and game masters kept under a release is still read, and a newer format is refused.

Chromium made stored/ on released sites of projects/club: browser-1.json on that of commit e85a529,
and the rest on that of 98e8cfc. Beside the data is what that release showed of it.
"""

import pytest
from playwright.sync_api import expect

from release import promises
from release.promises import assert_kept, recorded
from support.browser import not_laid_out, tab
from support.site import served

SENT = recorded("stored/links-1.json")


@pytest.fixture
def club(tmp_path):
    return promises.copy_of("club", tmp_path)


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    club = promises.copy_of("club", tmp_path_factory.mktemp("stored"))
    promises.succeed(club, "site")
    with served(club / "output/site") as address:
        yield address


@pytest.fixture
def page(start):
    with tab(fonts=False) as page:
        yield page


def restore(page, start, name):
    stored = recorded(f"stored/{name}.json")
    page.goto(start + "assets/icon.svg")
    page.evaluate("saved => { Object.assign(localStorage, saved) }", stored["localStorage"])
    return stored


def assert_shows(page, shown):
    counts, wanted = "[data-track] output b", shown["counts"]
    if "builder" in page.url:
        # The release's builder had no story tokens and no uses beside an option, and it had three
        # boxes for Fate's consequences, which now show only if they are marked.
        counts = "[data-track]:not([data-track=tokens], .options *) output b"
        wanted = wanted[:-3] if "/fate/" in page.url else wanted
    expect(page.locator(counts)).to_have_text(wanted)
    hand = page.locator(".hand button").evaluate_all("all => all.map(card => card.ariaLabel)")
    assert hand == shown["hand"]
    for label, value in shown.get("typed", {}).items():
        expect(page.get_by_label(label, exact=True)).to_have_value(value)
    for label in shown.get("ticked", ()):
        expect(page.locator(f'[data-label="{label}"]')).to_be_checked()


@pytest.mark.parametrize(("name", "visits"), [("browser-1", 2), ("browser-2", 1)])
def test_a_game_that_a_browser_kept_goes_on(page, start, name, visits):
    """The first visit rewrites an older format, and the second reads the result."""
    stored = restore(page, start, name)
    with not_laid_out(page):
        for path, shown in [*stored["shown"].items()] * visits:
            page.goto(start + path)
            assert_shows(page, shown)


def test_the_last_action_can_still_be_undone(page, start):
    for path, shown in restore(page, start, "browser-2")["undone"].items():
        page.goto(start + path)
        page.get_by_role("button", name="Undo", exact=True).first.click()
        assert_shows(page, shown)


def test_the_builder_keeps_its_characters_and_the_site_its_dark_scheme(page, start):
    for path, drafts in restore(page, start, "browser-2")["drafts"].items():
        page.goto(start + path)
        expect(page.locator("html")).to_have_attribute("data-scheme", "dark")
        for name, shown in drafts.items():
            page.locator("[data-builder=drafts]").select_option(name)
            assert_shows(page, shown)


def test_a_game_that_was_sent_before_leaves_the_form_once_it_is_published(page, club):
    promises.succeed(club, "import", SENT["Ida"]["link"])
    promises.succeed(club, "site")
    with served(club / "output/site") as start:
        restore(page, start, "browser-2")
        page.goto(start + "happy-fun/characters/ida.html")
        typed = {"Note": "", "Earned": "", "New in Archetypes": "", "Physical": "5"}
        assert_shows(page, {"counts": ["1", "4", "2"], "hand": [], "typed": typed})


def test_a_count_that_a_ledger_or_a_record_replaces_can_be_had_back(page, club):
    file = club / "content/dude.yaml"
    ledger = "ledger: [{date: 2025-03-14, earned: 4}], powers: [Magic Arrow]"
    text = file.read_text(encoding="utf-8").replace("powers: [Magic Arrow]", ledger, 1)
    file.write_text(text.replace("white: 6", "white: 1"), encoding="utf-8")
    promises.succeed(club, "site")
    with served(club / "output/site") as start:
        shown = restore(page, start, "browser-2")["shown"]
        for name, change in (("dr-zoë", "7 → 9"), ("grip", "5 → 1")):
            page.goto(start + (path := f"dude/characters/{name}.html"))
            expect(page.locator("[data-notice]")).to_contain_text(f"White chips {change}")
            page.get_by_role("button", name="Undo", exact=True).first.click()
            assert_shows(page, shown[path])


def test_a_consequence_that_was_marked_in_the_builder_is_still_shown(page, start):
    restore(page, start, "browser-2")
    page.evaluate("""() => {
        const key = Object.keys(localStorage).find((one) => one.includes("fate/builder#"));
        localStorage[key] = localStorage[key].replaceAll("mental_stress", "mild");
    }""")
    for _ in range(2):
        page.goto(start + "fate/builder.html")
        expect(page.locator("[data-track=mild] output b")).to_have_text("1")


@pytest.mark.parametrize("form", ["link", "file"])
def test_what_players_sent_is_imported(club, form):
    for sent in SENT.values():
        (file := club / "sent.yaml").write_text(sent["file"], encoding="utf-8")
        promises.succeed(club, "import", sent["link"] if form == "link" else str(file))
    entries = promises.entries(club)
    for sent in SENT.values():
        assert_kept(entries, sent["imported"])


@pytest.mark.parametrize("name", [name for name in SENT if "shown" in SENT[name]])
def test_a_link_opens_in_the_builder(page, start, name):
    with not_laid_out(page):
        page.goto(SENT[name]["link"].replace(promises.BASE_URL, start))
    expect(page.locator("[data-builder=drafts] option:checked")).to_have_text(name)
    assert_shows(page, SENT[name]["shown"])


def test_a_newer_link_is_refused(page, start, club):
    link = SENT["Ada Vane"]["link"].replace("#character=1.", "#character=2.")
    result = promises.run(club, "import", link)
    assert (result.exit_code, "newer" in result.stderr) == (2, True)
    page.goto(link.replace(promises.BASE_URL, start))
    expect(page.locator("[data-builder=notice]")).to_contain_text("newer")


@pytest.mark.parametrize(
    ("name", "text"),
    [("sheetpress.yaml", ""), ("content/a.yaml", "system: dude"), ("content/a.yaml", "game: new")],
)
def test_a_newer_file_is_refused_for_that_alone(project, name, text):
    project.write("content/sound.yaml", "system: dude\npowers: [{name: Nail Gun}]")
    project.write(name, f"format: 2\n{text}\nnot_yet_invented: 1")
    [problem] = promises.as_json(project.root, "check")["problems"]
    assert (problem["file"], problem["severity"], problem["code"]) == (
        name,
        "error",
        "newer-format",
    )
