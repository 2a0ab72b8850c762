"""Starts a new project."""

import json
import os
import re
import shlex
import sys
from collections.abc import Callable
from pathlib import Path

import yaml
from markupsafe import Markup

from sheetpress.load import editor_schemas
from sheetpress.load.games.definitions import Definitions, game_file
from sheetpress.load.syntax.yaml_file import read_yaml
from sheetpress.model.bundled import GAME_FILE, TEMPLATES
from sheetpress.model.problem import UsageError, shown_path
from sheetpress.model.project import SETTINGS_FILE, Project
from sheetpress.model.source import Source
from sheetpress.model.text.names import listing
from sheetpress.pipeline.new_game import game_name, game_title
from sheetpress.render.templating.overrides import BUILTIN
from sheetpress.render.templating.templates import Templates
from sheetpress.write import write_file

_WORKFLOWS = ("check.yml", "publish.yml")
_NEW_GAME = (GAME_FILE, "cards.yaml", "characters.yaml", "event.yaml", "rules.md")
_ALWAYS_COMPLETED = ("dude", "happy-fun", "generic")
"""Any project has the schemas of these games. `sheetpress schemas` adds others as they are used."""


def start_project(
    folder: Path, system: str, install_from: str | None = None, new_game: str | None = None
) -> list[Path]:
    """Writes a small project, or into an existing one only the workflows. Overwrites nothing.

    With `new_game`, the project is for a game of its own with that title, in place of `system`.
    With `install_from`, GitHub workflows install Sheetpress from that git URL or wheel.
    """
    folder = folder.absolute()
    templates = Templates(Project(folder, folder, ()), "colour", {})

    def render(name: str, **values: str) -> bytes:
        plain = {key: Markup(value) for key, value in values.items()}  # these files are not HTML
        return f"{templates.render(f'{BUILTIN}init/{name}.j2', **plain).rstrip()}\n".encode()

    files: dict[str, bytes] = {}
    if install_from is not None:
        source, files = _installation(install_from, folder)
        for name in _WORKFLOWS:
            files[f".github/workflows/{name}"] = render(name, source=json.dumps(source))
    if new_game is not None or not (files and (folder / SETTINGS_FILE).exists()):
        if new_game is None:
            title = folder.resolve().name.replace("-", " ").replace("_", " ").strip() or "My game"
            names = {"title": _scalar(title[0].upper() + title[1:]), "system": system}
            starter = TEMPLATES / "init" / "starters" / f"{system}.yaml"
            sources, games = {GAME_FILE: starter.read_bytes()}, Definitions()
        else:
            title = game_title(new_game)
            system = game_name(title)
            names = {"title": _scalar(title), "system": _scalar(system), "folder": system}
            sources = {name: render(f"new-game/{name}", **names) for name in _NEW_GAME}
            games = _defined_by(Source(folder / "content" / GAME_FILE, sources[GAME_FILE].decode()))
        program = f"{shlex.quote(sys.executable)} -P -m sheetpress".replace("$", "$$")
        files[SETTINGS_FILE] = render(SETTINGS_FILE, **names)
        files["Makefile"] = render("Makefile", program=program.replace("#", r"\#"))
        files[launcher_name()] = _launcher(render)
        files |= {f"content/{name}": text for name, text in sources.items()}
        schemas = editor_schemas(games[name] for name in (*_ALWAYS_COMPLETED, system))
        files |= {f"schemas/{name}": text.encode() for name, text in schemas.items()}
        if not (folder / ".gitignore").exists():
            files[".gitignore"] = render("gitignore")
    if taken := [shown_path(folder / name) for name in files if os.path.lexists(folder / name)]:
        exist = "exists" if len(taken) == 1 else "exist"
        raise UsageError(f"{listing(taken, most=4)} already {exist}; nothing was changed")
    for name, content in files.items():
        write_file(folder / name, content)
        if name == launcher_name():
            (folder / name).chmod(0o755)
    return [folder / name for name in files]


def launcher_name() -> str:
    """Of the file that starts the preview on a double-click."""
    return {"win32": "Preview.bat", "darwin": "Preview.command"}.get(sys.platform, "Preview.sh")


def _launcher(render: Callable[..., bytes]) -> bytes:
    if sys.platform == "win32":
        batch = render("Preview.bat", python=sys.executable.replace("%", "%%"))
        return batch.replace(b"\n", b"\r\n")
    return render("Preview.sh", python=shlex.quote(sys.executable))


def _scalar(text: str) -> str:
    """As YAML, in quotes unless every reader would take it for this text without them."""
    is_plain = re.fullmatch(r"[a-z][a-z0-9-]*", text) and yaml.safe_load(text) == text
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def _defined_by(source: Source) -> Definitions:
    file = game_file(read_yaml(source, [])[0], source, builtin=False)
    assert file
    return Definitions([file])


def _installation(named: str, folder: Path) -> tuple[str, dict[str, bytes]]:
    """What a workflow gives to pip, and the wheel to copy into the project if it is elsewhere."""
    is_wheel = named.partition("#")[0].endswith(".whl")
    if "${{" in named:
        raise UsageError("--install-from cannot hold a GitHub expression")
    if named.startswith("git+") or ("://" in named and is_wheel):
        return named, {}
    if "://" in named:
        return f"git+{named}", {}
    if named.startswith("git@"):
        return f"git+ssh://{named.replace(':', '/', 1)}", {}
    if not is_wheel:
        raise UsageError(
            f'--install-from needs a git URL or a wheel, not "{named}": Sheetpress is not '
            "published under a package name, so a name would install a stranger's code"
        )
    wheel = next((path for path in (Path(named), folder / named) if path.is_file()), None)
    if wheel is None:
        raise UsageError(f"there is no wheel at {named}")
    if wheel.resolve().is_relative_to(folder.resolve()):
        return f"./{wheel.resolve().relative_to(folder.resolve()).as_posix()}", {}
    return f"./vendor/{wheel.name}", {f"vendor/{wheel.name}": wheel.read_bytes()}
