"""Following docs/add-a-game.md, in a copy of the checkout."""

import re
import shutil

from support.pdf import text_of
from support.project import REPOSITORY


def test_a_game_is_its_own_folders_and_one_line(project, tmp_path):
    clone = tmp_path / "clone"
    for folder in ("generator", "schemas", "templates", "content"):
        shutil.copytree(REPOSITORY / folder, clone / folder)
    page = (REPOSITORY / "docs/add-a-game.md").read_text(encoding="utf-8")
    schema, rules, codes = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    for folder in ("schemas", "templates"):
        shutil.copytree(clone / folder / "generic", clone / folder / "embers")
    systems, whole_file = clone / "generator/sheetpress/systems", clone / "schemas/embers/file.json"
    whole_file.write_text(whole_file.read_text().replace("generic", "embers"))
    project.write(clone / "schemas/embers/power.json", schema)
    project.write(systems / "embers/__init__.py", rules)
    project.write(systems / "embers/codes.py", codes)
    registry = (systems / "__init__.py").read_text()
    (systems / "__init__.py").write_text(registry.replace('"generic")', '"generic", "embers")'))
    project.write("content/powers.csv", "Name,Heat,Description\nFlare,7,Burns.\n")

    build = project.start(
        "build", "--system", "embers", env={"PYTHONPATH": str(clone / "generator")}
    )

    assert "no one can pay over 6 heat [too-hot]" in build.communicate()[1]
    assert build.returncode == 0
    assert "Flare Burns. Heat 7" in text_of(project.pdf("cards/embers.pdf"))
    assert "Burns." in (project.output / "site/embers/powers/flare.html").read_text()
