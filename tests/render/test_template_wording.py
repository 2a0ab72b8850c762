import pytest
from jinja2.sandbox import SandboxedEnvironment

from sheetpress.model.printing.paper import Size
from sheetpress.render.templating.wording import Unknown, explain


@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("{{ size.widht }}", 'a size has no "widht"; did you mean "width"?'),
        ("{{ {'ink': 1}.inc }}", 'a mapping has no "inc"'),
        ("{{ none.name }}", 'an empty value has no "name"'),
        ("{{ sise }}", 'this template is given nothing called "sise"'),
        ("{{ size.width + 'pt' }}", "there is no such sum of a number and text"),
        ("{{ 'p. ' + size.width }}", "+ cannot join text and a number; use ~"),
        ("{{ -size }}", "a size is not a number"),
        ("{{ size > 1 }}", "a size cannot be compared with a number"),
        ("{% for one in size %}{% endfor %}", "a size is not a list"),
        ("{% set a, b = size %}", "a size is not a list"),
        ("{{ 1 in size }}", "a size is not a list"),
        ("{{ size.width() }}", "a number takes no brackets after it"),
        ("{{ size | length }}", "a size has no length"),
        ("{{ size | round }}", "a size cannot be used here"),
        ("{{ range(size) }}", "a size cannot be used here"),
        ("{{ size.__class__ }}", "templates may not use that part of a size"),
        ("{{ size.grown() }}", "grown() missing 1"),
    ],
)
def test_a_mistake_is_told_with_no_name_from_python(template, words):
    with pytest.raises(Exception) as caught:
        SandboxedEnvironment(undefined=Unknown).from_string(template).render(size=Size(1, 2))

    assert explain(caught.value).startswith(words)
