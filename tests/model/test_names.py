import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetpress.model.text.names import fold, slug, unique_slugs


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("The Key Grip", "the-key-grip"),
        ("D'Arcy’s  Hat!", "darcys-hat"),
        ("Огненный шар", "огненный-шар"),
        ("Cafe\u0301", "café"),
        ("हिन्दी", "हिन्दी"),
        ("../../etc", "etc"),
    ],
)
def test_slugs_keep_letters_of_any_script(name, expected):
    assert slug(name) == expected


def test_a_clash_gets_a_suffix_that_depends_on_the_name_alone():
    two = unique_slugs(["Ray-Gun!", "Ray Gun"])
    three = unique_slugs(["Ray Gun?", "Ray Gun", "Ray-Gun!"])

    assert two["Ray Gun"] == "ray-gun"
    assert two["Ray-Gun!"].startswith("ray-gun-")
    assert two.items() < three.items()


def test_names_that_we_or_windows_need_get_a_suffix():
    assert not {"index", "blank", "con", ""} & set(
        unique_slugs(["Index", "Blank", "CON", "?"]).values()
    )


@given(st.lists(st.text("aAéß -!?", min_size=1, max_size=4), unique_by=fold))
def test_different_names_never_share_a_slug(names):
    assert len({fold(made) for made in unique_slugs(names).values()}) == len(names)
