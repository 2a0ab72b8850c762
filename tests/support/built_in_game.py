"""What a built-in game makes of the project in the current folder."""

import sheetpress
from support.own_game import shown


def derived(project):
    return [character["derived"] for character in shown(project)]


def verdicts():
    return [f"{problem.severity} {problem.code}" for problem in sheetpress.check().problems]
