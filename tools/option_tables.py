"""Writes the commands and their options in docs/commands.md, from the command line's own help."""

import re
from collections import defaultdict
from pathlib import Path

import click

from sheetpress.cli import COMMANDS, cli

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
_PLACE = re.compile(r"(?<=<!-- options -->\n).*?(?=<!-- end -->)", re.S)
_SHARED_BY = 3  # an option that so many commands have is listed once


def _row(option: click.Option) -> str:
    names = ", ".join(f"`{name}`" for name in (*option.opts, *option.secondary_opts))
    meaning = re.sub(r" +\[default: (.*)\]", r" The default is \1.", option.help or "")
    if isinstance(option.type, click.Choice):
        value = ", ".join(f"`{choice}`" for choice in option.type.choices)
    else:
        value = ", ".join(f"`{one}`" for one in (option.metavar or "").split("|") if one)
    return f"| {names} | {value} | {meaning} |"


def _text() -> str:
    context = click.Context(cli)
    commands = {name: one for name in COMMANDS if (one := cli.get_command(context, name))}
    rows = {
        name: [_row(one) for one in command.params if isinstance(one, click.Option)]
        for name, command in commands.items()
    }
    owners = defaultdict(list)
    for name, own in rows.items():
        for row in own:
            owners[row].append(name)
    shared = {row: names for row, names in owners.items() if len(names) >= _SHARED_BY}

    lines = ["", "| Option | Value | Meaning | Commands |", "|---|---|---|---|"]
    lines += [f"{row} {', '.join(names)} |" for row, names in shared.items()]
    for name, command in commands.items():
        lines += ["", f"### {name}", "", command.get_short_help_str(limit=200)]
        if own := [row for row in rows[name] if row not in shared]:
            lines += ["", "| Option | Value | Meaning |", "|---|---|---|", *own]
    return "\n".join(lines) + "\n\n"


def with_options(page: str) -> str:
    return _PLACE.sub(lambda _: _text(), page)


if __name__ == "__main__":
    PAGE.write_text(with_options(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
