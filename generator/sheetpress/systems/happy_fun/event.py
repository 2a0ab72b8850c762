"""How a Happy Fun party measures up against the cast."""

from sheetpress.games.event import Event
from sheetpress.games.records import Record
from sheetpress.model.table import Table
from sheetpress.rules.chance import percent
from sheetpress.systems.happy_fun.character import HappyFunCharacter
from sheetpress.systems.happy_fun.odds import contest, damage, wound_levels


class HappyFunEvent(Event[HappyFunCharacter]):
    @property
    def rules(self) -> Record:
        return self.values.campaign

    @property
    def odds(self) -> Table:
        rows = tuple(
            (foe.name, *(self._wins(player, "physical", foe, "defense") for player in self.party))
            for foe in self.cast
        )
        columns = ("Against", *(player.name for player in self.party))
        note = f"The chance that the player's Physical beats their Defense ({self.rules['dice']})."
        return Table("The party against the cast", columns, rows, note)

    @property
    def matchups(self) -> tuple[Table, ...]:
        outcomes = ("Hits", "Sways", "Fells", "Is hit", "Is swayed", "Is felled")
        felled = "incapacitates" if self.rules["wounds"] else "kills"
        note = (
            "To hit is Physical against Defense, and to sway is Mental against Resolve. To fell is "
            f"one attack that {felled}. At best is the player's highest rank among Physical, "
            "archetypes and powers, against Defense, if the story lets it apply."
        )
        if self.rules["wounds"]:
            counts = "is left out" if self.rules["house_rules"]["wound_damage"] else "is counted"
            note += f" The house rule on Health and wounds {counts}."
        return tuple(
            Table(
                f"Against {foe.name}",
                ("Player", "At best", *outcomes),
                tuple(self._matchup(player, foe) for player in self.party),
                note,
            )
            for foe in self.cast
        )

    def _matchup(self, player: HappyFunCharacter, foe: HappyFunCharacter) -> tuple[str, ...]:
        chosen = (trait.rank for trait in (*player.archetypes, *player.powers))
        best = max([player.rank("physical"), *chosen])
        at_best = percent(contest(self.rules["dice"], best, foe.rank("defense")).win)
        return player.name, at_best, *self._attacks(player, foe), *self._attacks(foe, player)

    def _wins(
        self, actor: HappyFunCharacter, acts: str, target: HappyFunCharacter, resists: str
    ) -> str:
        return percent(contest(self.rules["dice"], actor.rank(acts), target.rank(resists)).win)

    def _attacks(self, actor: HappyFunCharacter, target: HappyFunCharacter) -> tuple[str, str, str]:
        dealt = damage(
            self.rules["dice"], actor.rank("physical"), target.rank("defense"), target.soak
        )
        enough = target.values["dies_at_damage"] or wound_levels(self.game)["Incapacitated"]
        return (
            self._wins(actor, "physical", target, "defense"),
            self._wins(actor, "mental", target, "resolve"),
            percent(dealt.at_least(enough)),
        )
