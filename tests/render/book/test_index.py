import re

from sheetpress.render.book.finding import Index, contents_of, headings_of
from sheetpress.render.book.manuscript import Section
from sheetpress.render.book.text import SCHEME


def test_a_term_is_listed_once_with_or_without_its_hyphens():
    section = Section("rest", "Rest and Recharge", "", aliases=("Rest-and-Recharge", "Short-rest"))

    letters = Index([section]).by_letter({"rest": 5})

    listed = [term for _, terms in letters for term, _ in terms]
    assert listed == ["Rest and Recharge", "Short-rest"]


def test_lists_of_links_stay_out_of_the_contents_and_the_index():
    def heading(title):
        return f'<h2 class="level-2" id="{title}">{title}</h2>'

    def link(name):
        return f'<a href="{SCHEME}{name}">{name}</a>'

    both = f"<ul><li>{link('elf')}</li><li>{link('orc')}</li></ul>"
    sections = [
        Section("races", "Races", f"<p>Pick one of these.</p>{heading('Index')}{both}"),
        Section("elf", "Elf", f"{heading('Foes')}<p>They fight {link('orc')}.</p>", 1),
        Section("orc", "Orc", f"<p>Strong and proud.</p>{heading('See also')}{both}", 1),
        Section("all", "By size", f"{heading('Tall')}{both}{heading('Short')}", 1),
    ]
    contents = [one.title for one in contents_of(list(headings_of(sections)))]
    assert contents == ["Races", "Elf", "Foes", "Orc", "By size"]
    pages = {"races": 1, "Index": 1, "elf": 2, "Foes": 2, "orc": 3, "See also": 3, "all": 4}
    pages |= {f"{name}-0": page for name, page in pages.items()} | {"Tall": 4, "Short": 4}
    terms = [term for _, own in Index(sections).by_letter(pages) for term in own]
    listed = {term: [one.page for one in found] for term, found in terms}
    assert listed == {"Elf": [2], "Foes": [2], "Orc": [2, 3], "Races": [1]}


def test_short_terms_are_listed_and_articles_come_last():
    text = "<p>An *orc/, *elf/ or *Öl/ is *not/ here. これは*剣/と*魔法/です。</p>"
    body = re.sub(r"\*(\w+)/", r"<strong>\1</strong>", text)
    pages = {"top": 1} | {f"top-{number}": 1 for number in range(9)}
    letters = Index([Section("top", "The Gate", body)]).by_letter(pages)
    listed = [term for _, terms in letters for term, _ in terms]
    assert listed == ["剣", "魔法", "elf", "Gate, The", "Öl", "orc"]
