"""A small game to dress in each look."""

RECOLOURINGS = {
    "own": {},
    "pale": {"edge": "#f4e3ee", "accent": "#ffd9a0", "highlight": "#fff6c8"},
    "dark": {"edge": "#10251c", "accent": "#1a1040", "highlight": "#3a2a10"},
}


def small_game(project, look, colours=None):
    move = {"fields": {"oil": "integer", "range": "text"}, "card": {"cost": "oil"}}
    character = {
        "fields": {"nerve": "integer", "moves": {"type": "move", "many": True}},
        "tracks": {"harm": {"max": "4 + nerve"}},
    }
    game = {"game": "harbour", "look": look, "kinds": {"move": move, "character": character}}
    project.write("content/game.yaml", game | ({"colours": colours} if colours else {}))
    project.write(
        "content/moves.yaml",
        """
        system: harbour
        moves:
          - {name: Beacon, oil: 2, range: far, description: "Light the **lamp**, Жанна."}
        """,
    )
    ines = {"name": "Ines", "concept": "Keeper", "nerve": 3, "moves": ["Beacon"]}
    project.write("content/crew.yaml", {"system": "harbour", "characters": [ines]})
