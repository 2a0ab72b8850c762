"""Which cards a run prints, and the name of their file."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from sheetpress.games.secret_picks import players_library
from sheetpress.model.content.entry import Entry, Key
from sheetpress.model.printing.options import CardOptions
from sheetpress.model.problem import UsageError
from sheetpress.model.text.language import say_as
from sheetpress.model.text.names import fold, listing, unique_slugs
from sheetpress.model.views.card import Card
from sheetpress.render.context import RenderContext, no_match


@dataclass(frozen=True)
class Choice:
    """One game's cards. `name` is the stem of their file: `dude`, `dude-the-key-grip`."""

    system: str
    name: str
    title: str
    cards: tuple[Card, ...]
    owner: Entry | None = None
    """The character or the event whose cards these are."""


def is_selection(options: CardOptions) -> bool:
    whose = options.character or options.event
    return bool(whose or options.card or options.tag or options.secret or options.blank)


def choose(rendering: RenderContext, options: CardOptions) -> list[Choice]:
    """Raises UsageError, naming what exists, for a choice that matches nothing.

    A secret is printed only if it is asked for: by its name, its holder's, or `secret`.
    """
    if options.character and options.event:
        raise UsageError("choose --character or --event, not both")
    if options.character:
        choices = [_hand(rendering, entry) for entry in _characters(rendering, options.character)]
    elif options.event:
        choices = [
            _table(rendering, event, options.secret)
            for event in rendering.named("event", options.event)
        ]
    elif options.card or options.secret:
        choices = every_card(rendering)
    elif options.blank and not options.tag:
        choices = [Choice(system, system, "", ()) for system in rendering.games_for_blanks()]
    else:
        choices = every_card(rendering.players)
    if options.secret:
        choices = _secret(rendering, choices)
    if options.card:
        choices = _narrowed(choices, "card", options.card, lambda card: [card.name])
    if options.tag:
        choices = _narrowed(choices, "tag", options.tag, _tags_of)
    if options.character and not options.secret:
        choices = [_named_if_secret(rendering, choice) for choice in choices]
    if options.blank:
        return [_with_blanks(rendering, choice, options.blank) for choice in choices]
    filled = [choice for choice in choices if any(copies(card) for card in choice.cards)]
    if is_selection(options) and not filled:
        raise UsageError(f"{listing(choice.title for choice in choices)} has no cards to print")
    return filled


def copies(card: Card) -> int:
    return copies_of(card.entry) if card.entry else 1


def copies_of(entry: Entry) -> int:
    return int(entry.get("copies", 1))


def every_card(rendering: RenderContext) -> list[Choice]:
    return [
        Choice(system, system, "", tuple(map(rendering.games[system].card, entries)))
        for system, entries in card_entries(rendering).items()
    ]


def card_entries(rendering: RenderContext) -> dict[str, list[Entry]]:
    """Each game's, in the order of its deck."""
    found = defaultdict(list)
    entries = (entry for entry in rendering.library.selected if entry.definition.is_card)
    for entry in sorted(
        entries, key=lambda one: [*rendering.games[one.system].kinds].index(one.kind)
    ):
        found[entry.system].append(entry)
    return {system: found[system] for system in sorted(found)}


def secret_cards(rendering: RenderContext) -> set[Key]:
    """Those of the whole decks that the players' decks lack."""
    cards = {one.key for one in rendering.library.selected if one.definition.is_card}
    return cards.difference(one.key for one in rendering.players.library.selected)


def _characters(rendering: RenderContext, name: str) -> list[Entry]:
    library, found = rendering.library, rendering.named("character", name)
    if allowed := [e for e in found if library.is_marked_secret(e) or not library.is_secret(e)]:
        return allowed
    raise UsageError(
        f"{found[0].name} is a secret member of a cast, and secrets never go on cards unless "
        'they have "secret: true" and are asked for by name; '
        f'for the full text of each card, run: sheetpress sheets --name "{found[0].name}"'
    )


def _hand(rendering: RenderContext, character: Entry) -> Choice:
    cards = rendering.games.view(character).cards
    name = f"{character.system}-{rendering.library.slug(character)}"
    return Choice(character.system, name, character.name, cards, character)


def _named_if_secret(rendering: RenderContext, hand: Choice) -> Choice:
    """A plain `-secret` is taken: it is the hand's secret cards alone."""
    is_secret = rendering.library.is_secret
    has_secrets = any(card.entry and is_secret(card.entry) for card in hand.cards)
    is_public = hand.owner and not is_secret(hand.owner)
    return replace(hand, name=f"{hand.name}-hand-secret") if has_secrets and is_public else hand


def _table(rendering: RenderContext, event: Entry, with_secrets: bool) -> Choice:
    whole, games = rendering.library, rendering.games.definitions
    library = whole if with_secrets else players_library(whole, games, [event])
    event = library.get(*event.key)
    party = rendering.with_library(library).games.view(event).party
    cards = tuple(card for member in party for card in member.cards)
    name = library.slug(event)
    if any(
        library.slug(other) == name for other in rendering.library.all("character", event.system)
    ):
        name += "-event"
    return Choice(event.system, f"{event.system}-{name}", event.name, cards, event)


def _secret(rendering: RenderContext, choices: list[Choice]) -> list[Choice]:
    library, secrets, kept = rendering.library, secret_cards(rendering), []

    def is_secret(entry: Entry | None) -> bool:
        return bool(entry and (entry.key in secrets or library.is_secret(entry)))

    for choice in choices:
        if cards := tuple(card for card in choice.cards if is_secret(card.entry)):
            # A character or an event may be named Secret.
            is_taken = any(
                library.slug(e) == "secret" for e in library.entries if not e.definition.is_card
            )
            kept.append(
                replace(choice, name=f"{choice.name}-secret{'-cards' * is_taken}", cards=cards)
            )
    if not kept:
        raise UsageError("--secret: none of these cards is a secret")
    return kept


def _tags_of(card: Card) -> Iterable[str]:
    return card.entry.get("tags", ()) if card.entry else ()


def _narrowed(
    choices: list[Choice],
    what: str,
    asked: tuple[str, ...],
    words_of: Callable[[Card], Iterable[str]],
) -> list[Choice]:
    """Only the cards that have one of the words `asked` for: a tag, or a card's name."""
    existing = {fold(word): word for c in choices for card in c.cards for word in words_of(card)}
    for word in asked:
        if fold(word) not in existing:
            raise no_match(what, word, sorted(existing.values(), key=fold))
    wanted, slugs = set(map(fold, asked)), unique_slugs(existing)
    suffix = "-".join(slugs[word] for word in sorted(wanted)).encode()[:100].decode(errors="ignore")
    narrowed = (
        replace(
            choice,
            name=f"{choice.name}-{what}-{suffix}",
            title=", ".join(filter(None, (choice.title, *asked))),
            cards=tuple(card for card in choice.cards if wanted & set(map(fold, words_of(card)))),
        )
        for choice in choices
    )
    return [choice for choice in narrowed if choice.cards]


def _with_blanks(rendering: RenderContext, choice: Choice, count: int) -> Choice:
    if not (blank := rendering.games[choice.system].blank_card):
        raise UsageError(f"{choice.system} has no kind of entry that prints as a card")
    cards = (*choice.cards, *[blank] * count)
    title = choice.title or say_as("cards", "blank")
    return replace(choice, name=f"{choice.name}-blank", title=title, cards=cards)
