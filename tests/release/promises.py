"""What the installed Sheetpress does, cut down to what its manual promises: no wording or layout.

record.py writes these into answers/, and the tests hold later releases to them.
"""

import hashlib
import json
import re
import shlex
import shutil
from contextlib import chdir
from pathlib import Path

from click.testing import CliRunner

import sheetpress
from release import overrides, random_content
from sheetpress.cli import cli
from support.pdf import read_pdf

HERE = Path(__file__).parent
PROJECTS = HERE / "projects"
SOUND, WRONG = ("thursday", "club"), ("wrong", "wrong-settings")
SEEDS = range(3)
BASE_URL = "https://example.org/club/rules/"

ODDS = (
    "--dudeness 5 --difficulty 10",
    "--card --difficulty 6",
    "--dudeness 4 --extra 7 --bonus 2",
    "--dudeness 5 --against 7",
    "--dudeness 26 --against 26",
    "--dudeness 4 --difficulty 7 --successes 3",
    "--dudeness 3",
    "--rank mediocre --expertise 1 --difficulty good",
    "--rank 5 --against 6 --token --dice 3d6",
    "--rank 5 --difficulty 7 --dice 4d6 --bonus 1",
    "--rank 5 --difficulty 7 --dice d%",
    "--rank 5 --difficulty 5 --dice diceless",
    "--rank 6 --against 4 --health 3",
    "--rank 6 --defense 4 --damage",
    "--rank 6 --against 4 --wounds",
    "--rank 6 --against 4 --health 6 --wounds",
    "--roll 4d6kh3 --difficulty 15",
    "--roll 2d20kl1-1 --difficulty 9",
    "--roll 4d6dl1+1d4 --difficulty 15",
    "--roll d% --at-most 45",
    "--roll 5d10>=8 --difficulty 2",
    "--roll 2d6+1 --against 3d4",
    "--roll 2dF",
    "fudge --trait Good --difficulty Great",
    "fate --trait Good --difficulty Fair",
    "--character Tansy --trait Sling --against Fair",
    "--character 'Kit Marlowe' --trait Grit --difficulty Good",
    "lantern --roll test --bonus 2 --campaign 'North Gate'",
    "lantern --roll risk --trait 0",
    "--character 'Isaude Crake' --roll test --trait wits --against 1",
    "--character 'Isaude Crake'",
)

# Each command, and the templates that are overridden for it, since it compiles all that are.
PRINTING = {
    "site": "site/",
    "build content/lantern": "lantern/(card|book|sheet[.])|common/(card|book|kit|tents|summary)",
    "book content/lantern --shop lulu": None,
    "cards content/generic.yaml --layout single": "generic/",
    "cards --character Ida --layout duplex": "happy-fun/card",
    "cards --event Matinee --layout duplex": "dude/card",
    "cards --card 'Frost Lance' --blank 1 --layout fronts": "common/card",
    "cards content/lantern --tag light --format tts --dpi 36": None,
    "cards content/lantern --format png --dpi 36": None,
    "cards --calibrate": None,
    "sheets --name Stand-in --fillable": "dude/sheet[.]",
    "sheets --name Producer": "dude/sheet.html",
    "sheets --name Wrecker": "happy-fun/sheet[.]",
    "sheets --name 'The Knocker'": "lantern/sheet.html",
    "sheets content/dude.yaml content/happy-fun.yaml --blank": "(dude|happy-fun)/sheet-blank",
    "sheets --blank --for 'The Warden'": "lantern/sheet-blank",
    "sheets content/lantern --pocket": "lantern/pocket",
    "sheets content/matinee.yaml --pocket --secret": "(dude|happy-fun)/pocket",
    "kit --event Matinee --part gm": "common/kit-gm",
}
# The manual gives no name to these, or to the pictures of single cards.
UNNAMED = re.compile(
    r"""\. | site/assets/ | site/(?!sitemap\.xml|downloads/).*(?<!\.html)$
    | cards/[^/]+-png/(?!.*\.back\.png$)""",
    re.VERBOSE,
)


def recorded(name):
    return json.loads((HERE / name).read_text(encoding="utf-8"))


def run(folder, command, *arguments):
    with chdir(folder):
        return CliRunner().invoke(cli, [*shlex.split(command), *arguments], catch_exceptions=False)


def succeed(folder, command, *arguments):
    result = run(folder, command, *arguments)
    assert result.exit_code == 0, f"{command}\n{result.output}"
    return result.stdout


def as_json(folder, command):
    return json.loads(run(folder, f"{command} --format json").stdout)


def copy_of(project, folder):
    return shutil.copytree(PROJECTS / project, folder / project)


def only_released(value, released):
    """Without the keys that were added since."""
    if isinstance(value, dict) and isinstance(released, dict):
        return {key: only_released(value[key], released[key]) for key in value if key in released}
    if isinstance(value, list) and isinstance(released, list) and len(value) == len(released):
        return list(map(only_released, value, released))
    return value


def assert_kept(value, released):
    # As text, so that 240.0 differs from 240, and true from 1.
    now, then = (
        json.dumps(one, indent=1, sort_keys=True)
        for one in (only_released(value, released), released)
    )
    assert now == then


def shape(value):
    """JSON's keys and types. A list is known by its first item."""
    if isinstance(value, dict):
        return {key: shape(one) for key, one in value.items()}
    return [shape(one) for one in value[:1]] if isinstance(value, list) else type(value).__name__


def entries(folder, paths=""):
    return {
        f"{entry['system']}/{kind}/{entry['name']}": entry
        for kind, listed in as_json(folder, f"show {paths}").items()
        for entry in listed
    }


def built_in_names():
    """Read in the checkout that is running, which is another one while recording."""
    return sorted(entries(Path(sheetpress.__file__).parents[2]))


def odds(question):
    answer = json.loads(succeed(PROJECTS / "club", f"odds {question} --format json"))
    rows = (row for table in answer["tables"] for row in table["rows"])
    return {
        "system": answer["system"],
        "chances": answer["chances"],
        "percents": [" ".join(cell for cell in row if cell.endswith("%")) for row in rows],
    }


def json_shapes():
    wrong, club = PROJECTS / "wrong-settings", PROJECTS / "club"
    return {
        "check": shape(as_json(wrong, "check")),
        "sarif": shape(json.loads(run(wrong, "check --format sarif").stdout)),
        "odds": shape(as_json(club, "odds --roll 2d4 --difficulty 3")),
        "odds table": shape(as_json(club, "odds --dudeness 3")["tables"]),
        "show": dict.fromkeys(as_json(club, "show --name Grip")),
    }


def places(problems):
    """Under each code, the files and lines where it is reported."""
    found = {}
    for problem in problems:
        found.setdefault(problem["code"], set()).add(f"{problem['file']}:{problem['line']}")
    return {code: sorted(where) for code, where in sorted(found.items())}


def mistakes(project):
    problems = as_json(PROJECTS / project, "check")["problems"]
    errors = {problem["code"] for problem in problems if problem["severity"] == "error"}
    return {"places": places(problems), "errors": sorted(errors)}


def random_digests(seed, folder):
    """A digest of each derived value of all entries, and of each code's places."""
    (folder / "content").mkdir(parents=True)
    for name, text in random_content.files(seed).items():
        (folder / "content" / name).write_text(text, encoding="utf-8")
    found = places(as_json(folder, "check")["problems"])
    for name, entry in sorted(entries(folder).items()):
        for key, value in entry.get("derived", {}).items():
            found.setdefault(f"{entry['system']}/{key}", []).append([name, value])
    return {
        key: hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]
        for key, value in found.items()
    }


def build(folder):
    """The output folder of the Thursday Table's site, and of each of the club's commands."""
    thursday = copy_of("thursday", folder)
    succeed(thursday, "site")
    built = {"thursday": thursday / "output"}
    for number, (command, overridden) in enumerate(PRINTING.items()):
        club = copy_of("club", folder / str(number))
        for name, text in overrides.files().items():
            if overridden and re.match(overridden, name):
                (club / "templates" / name).parent.mkdir(parents=True, exist_ok=True)
                (club / "templates" / name).write_text(text, encoding="utf-8")
        succeed(club, command)
        built[command] = club / "output"
    return built


def paths(output):
    files = (path.relative_to(output).as_posix() for path in output.rglob("*") if path.is_file())
    return sorted(name for name in files if not UNNAMED.match(name))


def marks(outputs):
    """Under each block, the values that it printed anywhere."""
    found = {}
    for path in (output / name for output in outputs for name in paths(output)):
        if path.suffix == ".pdf":
            text = "".join(page.raw.get_textpage().get_text_range() for page in read_pdf(path))
        elif path.suffix == ".html":
            text = path.read_text(encoding="utf-8")
        else:
            continue
        for block, values in overrides.marks(text):
            found.setdefault(block, set()).add(values)
    return {block: sorted(values) for block, values in sorted(found.items())}


def figures(built):
    """The numbers that pages ask for by `name: {figure: name}`."""
    pages = (
        built["thursday"] / "site/dude/rules/call-sheet.html",
        built["thursday"] / "site/happy-fun/rules/tides.html",
        built["site"] / "site/lantern/rules/watch.html",
    )
    return {
        page.stem: dict(re.findall(r"^(\w+): (\d\S*)$", _lines(page), re.MULTILINE))
        for page in pages
    }


def _lines(page):
    return re.sub("<.*?>", "", re.sub(r"</?li\b.*?>", "\n", page.read_text(encoding="utf-8")))
