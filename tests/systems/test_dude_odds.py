"""The formulas are checked against icepool, and against playing out every deal."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, pairwise, product
from math import comb, prod

import icepool
import pytest

from sheetpress.systems.dude.odds import extended, fresh_hand, one_card
from sheetpress.systems.dude.opposed import PREFERENCE, opposed

BONUS = {"Jack": 1, "Queen": 3, "King": 5}
DECK = Counter(dict.fromkeys([*range(1, 11), *BONUS], 4))


def deals(deck, size):
    """Every hand, ignoring suits, with its number of ways and the deck that is left."""
    for hand in combinations_with_replacement(deck, size):
        held = Counter(hand)
        if ways := prod(comb(deck[rank], count) for rank, count in held.items()):
            yield hand, ways, deck - held


def plays(card, deck):
    """The value of a card, its chance, and the deck that is left."""
    if card not in BONUS:
        return [(card, 1, deck)]
    return [
        (0 if top in BONUS else top + BONUS[card], Fraction(ways, deck.total()), rest)
        for (top,), ways, rest in deals(deck, 1)
    ]


def test_the_published_figures():
    assert fresh_hand(1, 6) == Fraction(9, 17)
    assert fresh_hand(5, 10) == Fraction(326977, 623220)
    weights = [33, 51, 55, 55, 59, 59, 63, 63, 63, 63, 63, 12, 8, 8, 4, 4]
    assert one_card().weights == dict(enumerate(weights))
    assert one_card().total == 663


@pytest.mark.parametrize("dudeness", [1, 2, 3, 4])
def test_a_fresh_hand_agrees_with_trying_every_card_of_every_hand(dudeness):
    wins = Counter()
    for hand, ways, rest in deals(DECK, dudeness):
        for level in range(1, 16):
            wins[level] += ways * max(
                sum(rest[top] for top in range(max(1, level - BONUS[card]), 11))
                if card in BONUS
                else (card >= level) * (52 - dudeness)
                for card in hand
            )
    everything = comb(52, dudeness) * (52 - dudeness)
    assert [fresh_hand(dudeness, level) for level in wins] == [
        Fraction(count, everything) for count in wins.values()
    ]


@pytest.mark.parametrize(("dudeness", "level"), [(7, 9), (10, 12), (18, 4), (26, 10), (26, 15)])
def test_large_hands_agree_with_icepool(dudeness, level):
    class Wins(icepool.MultisetEvaluator):
        """Counts the unseen cards that would win. Face cards are 11 to 13, and come first."""

        def initial_state(self, order, outcomes, *sizes):
            if order != icepool.Order.Descending:
                raise icepool.UnsupportedOrder
            return 0, 0

        def next_state(self, state, order, rank, held):
            bonus, winners = state
            if rank > 10:
                return bonus or (held and 2 * (rank - 10) - 1), winners
            if winners == 52 - dudeness or (held and rank >= level):
                return bonus, 52 - dudeness
            return bonus, winners + (4 - held if bonus and rank + bonus >= level else 0)

        def final_outcome(self, state, *rest):
            return state[1]

    winners = Wins().evaluate(icepool.Deck(range(1, 14), times=4).deal(dudeness))
    assert fresh_hand(dudeness, level) == winners.mean() / (52 - dudeness)


def test_odds_never_fall_with_dudeness_nor_rise_with_difficulty():
    grid = [[fresh_hand(dudeness, level) for level in range(0, 17)] for dudeness in range(1, 27)]
    assert all(row[0] == 1 and row[-1] == 0 and row == sorted(row, reverse=True) for row in grid)
    assert all(a <= b for low, high in pairwise(grid) for a, b in zip(low, high, strict=True))


@pytest.mark.parametrize(("mine", "theirs"), [(1, 1), (2, 1)])
def test_an_opposed_play_agrees_with_playing_out_every_deal(mine, theirs):
    ends = Counter()
    for my_hand, my_ways, rest in deals(DECK, mine):
        for their_hand, their_ways, deck in deals(rest, theirs):
            my_card, their_card = (max(h, key=PREFERENCE.index) for h in (my_hand, their_hand))
            for my_value, my_chance, left in plays(my_card, deck):
                for value, chance, _ in plays(their_card, left):
                    end = (my_value > value) - (my_value < value)
                    ends[end] += my_ways * their_ways * my_chance * chance
    contest = opposed(mine, theirs)
    assert [contest.win, contest.tie, contest.lose] == [ends[n] / ends.total() for n in (1, 0, -1)]


def test_opposed_chances_sum_to_one_and_equals_are_even():
    for mine, theirs in product((1, 5, 10, 25, 26), repeat=2):
        contest = opposed(mine, theirs)
        assert contest.win + contest.tie + contest.lose == 1
        assert mine != theirs or contest.win == contest.lose
    wins = [opposed(mine, 5).win for mine in range(1, 11)]
    assert wins == sorted(wins)


@pytest.mark.parametrize("successes", [1, 2, 5])
def test_an_extended_task_agrees_with_playing_it_out(successes):
    chance, finished = Fraction(9, 17), Counter()
    paths = [(0, False, 0, Fraction(1))]
    while paths:
        done, stumbled, turns, weight = paths.pop()
        if done == successes:
            finished[turns] += weight
            continue
        paths.append((done + 1, False, turns + 1, weight * chance))
        paths += [] if stumbled else [(done, True, turns + 1, weight * (1 - chance))]
    task = extended(chance, successes)
    assert (task.success, task.catastrophe) == (finished.total(), 1 - finished.total())
    assert task.turns == sum(turns * weight for turns, weight in finished.items()) / task.success


def test_an_impossible_extended_task_always_ends_badly():
    assert (extended(Fraction(0), 3).catastrophe, extended(Fraction(0), 3).turns) == (1, None)
