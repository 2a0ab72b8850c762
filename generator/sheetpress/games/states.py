from sheetpress.games.definition import KindDefinition


def played_paths(kind: KindDefinition) -> list[str]:
    return [one.name for one in kind.own_fields if one.settings.get("in_play")]
