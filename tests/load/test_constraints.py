"""The quick tests of a value pass nothing that jsonschema would object to."""

import pytest
from jsonschema import Draft202012Validator

from sheetpress.load.shaping.constraints import plainly_passes
from sheetpress.load.shaping.schema import Rule

TEXTS, NUMBERS = ["a", "ab", "abc", "B"], [1, 2, 2.5, 3]
LISTS, MAPPINGS = [["a"] * n for n in (1, 2, 3)], [dict.fromkeys(text, 1) for text in TEXTS]
CASES = [
    ({"enum": ["ab"]}, TEXTS),
    ({"exclusiveMinimum": 2}, NUMBERS),
    ({"pattern": "^a"}, TEXTS),
    ({"required": ["a", "b"]}, MAPPINGS),
    *(({end + "imum": 2}, NUMBERS) for end in ("min", "max")),
    *(({end + "Length": 2}, TEXTS) for end in ("min", "max")),
    *(({end + "Items": 2}, LISTS) for end in ("min", "max")),
    *(({end + "Properties": 2}, MAPPINGS) for end in ("min", "max")),
]


@pytest.mark.parametrize(("constraints", "suited"), CASES)
def test_they_agree_with_jsonschema(constraints, suited):
    rule, validator = Rule({"type": "string", **constraints}), Draft202012Validator(constraints)

    assert [plainly_passes(rule, one) for one in suited] == list(map(validator.is_valid, suited))
    for value in (*TEXTS, *NUMBERS, *LISTS, *MAPPINGS, True):
        assert validator.is_valid(value) or not plainly_passes(rule, value)


def test_any_other_keyword_is_left_to_jsonschema():
    assert not plainly_passes(Rule({"type": "integer", "multipleOf": 2}), 4)
