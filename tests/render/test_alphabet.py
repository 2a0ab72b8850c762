import re
from urllib.parse import unquote

import pytest

from sheetpress.model.text.language import Language, speaking
from sheetpress.render.text.alphabet import alphabetical, initial


@pytest.mark.parametrize(
    ("tag", "words", "initials"),
    [
        ("en", "Ädel ant Éclair Łódź Luck Ñu Nut Zed", "AAELLNNZ"),
        ("de", "Ärger Axt Straße Strauch", "AASS"),
        ("es-MX", "Ángel Arco Nube Ñandú Oso", "AANÑO"),
        ("pl", "Luk Ławka Szpon Ściana Zwój Źródło Żaba", "LŁSŚZŹŻ"),
        ("sv", "Orm Zon Ål Älg Öga", "OZÅÄÖ"),
        ("tr", "Cam Çam ılık Irmak iksir İp", "CÇIIİİ"),
        ("cs", "Cesta Čaj Hrad Chata", "CČHCh"),
        ("uk", "Гора Ґанок Іскра Їжак Меч", "ГҐІЇМ"),
        ("el", "Άλογο Ασπίδα Βέλος", "ΑΑΒ"),
        ("xx", "2nd 10th Axe", "A"),
    ],
)
def test_each_language_has_its_own_order_and_initials(tag, words, initials):
    with speaking(Language(written=tag)):
        assert sorted(set(words.split()), key=alphabetical) == words.split()
        assert "".join(map(initial, words.split())) == initials


def test_the_site_lists_names_in_the_projects_language(project):
    project.write("sheetpress.yaml", "language: es")
    project.powers(*({"name": name} for name in ("Oso", "Ñandú", "Nube")), system="generic")
    project.run("site")
    page = (project.output / "site/generic/powers/index.html").read_text(encoding="utf-8")
    assert list(dict.fromkeys(re.findall("Oso|Ñandú|Nube", page))) == ["Nube", "Ñandú", "Oso"]


def test_turkish_names_match_by_turkish_case_and_keep_their_addresses(project):
    project.write("sheetpress.yaml", "language: tr")
    project.powers(
        *({"name": name} for name in ("İksir", "Işık", "Kıl", "Kil")),
        {"name": "Gizli Kılıç", "secret": True},
        {"name": "Kese", "description": "[[iksir]] [[ışık]] [[KİL]]"},
        characters=[{"name": "Ece", "dudeness": 4, "powers": ["IŞIK", "GİZLİ KILIÇ"]}],
    )
    project.run("site")
    page = (project.output / "site/dude/powers/kese.html").read_text(encoding="utf-8")
    links = re.findall(r'powers/([^"/]+).html">(iksir|ışık|KİL)<', unquote(page))
    assert links == [("i\u0307ksir", "iksir"), ("işık", "ışık"), ("kil", "KİL")]
    everything = "".join(one.read_text("utf-8") for one in project.output.rglob("*.[hj][ts]*"))
    assert "KILIÇ" not in everything and "Kılıç" not in everything
