"""The manual's pages, examples and samples."""

import re

from support.project import REPOSITORY

SAMPLES = REPOSITORY / "docs" / "samples"


def page(name):
    return (REPOSITORY / "docs" / f"{name}.md").read_text(encoding="utf-8")


def sample(path):
    return (SAMPLES / path).read_text(encoding="utf-8")


def blocks(language, text):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
