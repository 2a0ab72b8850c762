"""`check` of many characters, beside only reading their file with PyYAML's C loader."""

import sys
from functools import partial

from tools.bench.bench import ASIDE, SHEETPRESS, Bench
from tools.bench.content import make_characters

_GAMES = ("dude", "happy-fun", "fudge", "fate")
_READ = "import yaml; yaml.load(open('content/characters.yaml'), yaml.CSafeLoader)"


def characters(bench: Bench) -> None:
    count = bench.scaled(10_000)
    for game in _GAMES:
        project = bench.folder(game, partial(make_characters, game=game, count=count))
        work = f"`check` of {count:,} {game} characters"
        base = f"`CSafeLoader` reading them{ASIDE}{game}"
        bench.time(work, project, (SHEETPRESS, "check"))
        bench.time(base, project, (sys.executable, "-c", _READ))
        bench.compare(work, base, "`CSafeLoader`", 1.5)
        bench.limit_memory(work, 400)
