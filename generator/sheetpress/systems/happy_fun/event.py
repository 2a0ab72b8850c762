"""How a Happy Fun party measures up against the cast."""

from collections.abc import Iterator

from sheetpress.dice.chance import percent
from sheetpress.games.event import Event
from sheetpress.games.records import Record
from sheetpress.model.text.language import say, say_as
from sheetpress.model.views.table import Table
from sheetpress.systems.happy_fun.character import HappyFunCharacter
from sheetpress.systems.happy_fun.dice import dice_name
from sheetpress.systems.happy_fun.odds import contest, damage, wound_levels


class HappyFunEvent(Event[HappyFunCharacter]):
    member_view = HappyFunCharacter

    @property
    def rules(self) -> Record:
        return self.values.campaign

    @property
    def odds(self) -> Table:
        rows = tuple(
            (foe.name, *(self._wins(player, "physical", foe, "defense") for player in self.party))
            for foe in self.cast_characters
        )
        columns = (say("Against"), *(player.name for player in self.party))
        note = say(
            "The chance that the player's Physical beats their Defense ({dice}).",
            dice=dice_name(self.rules["dice"]),
        )
        return Table(say("The party against the cast"), columns, rows, note)

    @property
    def matchups(self) -> tuple[Table, ...]:
        attacks = (say_as("odds", "Hits"), say_as("odds", "Sways"), say_as("odds", "Fells"))
        outcomes = (*attacks, say("Is hit"), say("Is swayed"), say("Is felled"))
        note = " ".join(self._matchup_notes())
        return tuple(
            Table(
                say("Against {name}", name=foe.name),
                (say("Player"), say("At best"), *outcomes),
                tuple(self._matchup(player, foe) for player in self.party),
                note,
            )
            for foe in self.cast_characters
        )

    def _matchup_notes(self) -> Iterator[str]:
        yield say("To hit is Physical against Defense, and to sway is Mental against Resolve.")
        if self.rules["wounds"]:
            yield say("To fell is one attack that incapacitates.")
        else:
            yield say("To fell is one attack that kills.")
        yield say(
            "At best is the player's highest rank among Physical, archetypes and powers, "
            "against Defense, if the story lets it apply."
        )
        if self.rules["wounds"] and self.rules["house_rules"]["wound_damage"]:
            yield say("The house rule on Health and wounds is left out.")
        elif self.rules["wounds"]:
            yield say("The house rule on Health and wounds is counted.")

    def _matchup(self, player: HappyFunCharacter, foe: HappyFunCharacter) -> tuple[str, ...]:
        chosen = (trait.rank for trait in player.traits if trait.group in ("archetypes", "powers"))
        best = max([player.rank("physical"), *chosen])
        at_best = percent(contest(self.rules["dice"], best, foe.rank("defense")).win)
        return player.name, at_best, *self._attacks(player, foe), *self._attacks(foe, player)

    def _wins(
        self, actor: HappyFunCharacter, acts: str, target: HappyFunCharacter, resists: str
    ) -> str:
        return percent(contest(self.rules["dice"], actor.rank(acts), target.rank(resists)).win)

    def _attacks(self, actor: HappyFunCharacter, target: HappyFunCharacter) -> tuple[str, str, str]:
        dealt = damage(
            self.rules["dice"],
            actor.rank("physical"),
            target.rank("defense"),
            target.values["soak"],
        )
        enough = target.values["dies_at_damage"] or wound_levels(self.game)["Incapacitated"]
        return (
            self._wins(actor, "physical", target, "defense"),
            self._wins(actor, "mental", target, "resolve"),
            percent(dealt.at_least(enough)),
        )
