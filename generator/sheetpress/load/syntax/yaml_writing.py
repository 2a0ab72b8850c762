"""Writes values as YAML, in a block or on one line."""

import math
import re
from collections.abc import Mapping
from typing import Any

import yaml

_EXACT = re.compile(r"true|false|0|-?[1-9][0-9]{0,8}(\.[0-9]{0,4}[1-9])?")


class Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


Dumper.add_representer(str, Dumper.represent_str)


def typed(value: Any) -> Any:
    """So that a number is not written in quotes."""
    if isinstance(value, dict):
        return {key: typed(one) for key, one in value.items()}
    if isinstance(value, list):
        return [typed(one) for one in value]
    return yaml.safe_load(value) if isinstance(value, str) and _EXACT.fullmatch(value) else value


def _dumped(value: Any, flow: bool) -> str:
    options: dict[str, Any] = {"width": math.inf, "allow_unicode": True, "sort_keys": False}
    return str(yaml.dump(value, Dumper=Dumper, default_flow_style=flow, **options))


def block(fields: Mapping[str, Any]) -> list[str]:
    return _dumped(typed(fields), flow=False).splitlines()


def on_one_line(value: Any) -> str:
    return _dumped([value], flow=True).strip()[1:-1]


def inside_brackets(collection: Any) -> str:
    return on_one_line(collection)[1:-1]
