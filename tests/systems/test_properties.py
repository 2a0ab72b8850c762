"""Invariants over seeded random characters, campaigns and parties."""

from hypothesis import given, settings
from hypothesis import strategies as st

from sheetpress.games.drafting.party import Party, plan_for
from sheetpress.model.problem import ProblemsError
from sheetpress.model.views.table import Table
from systems.world import DudeWorld, HappyFunWorld

seeded = settings(max_examples=60)
ATTRIBUTES = ("physical", "defense", "mental", "resolve", "health")
rank = st.integers(1, 10)


def some_of(**fields):
    return st.fixed_dictionaries({}, optional=fields)


def ranked(*names):
    return st.dictionaries(st.sampled_from(names), rank)


campaigns = some_of(
    genre=st.sampled_from(["horror", "fantasy", "epic"]),
    points=st.integers(1, 90),
    max_rank=rank,
    max_ranks=ranked(*ATTRIBUTES, "archetypes", "powers"),
    exceptions=some_of(count=st.integers(0, 3), max_rank=rank),
    recovery=st.sampled_from(["session", "0.001 minutes", "999999 weeks"]) | st.text(max_size=5),
    dice=st.sampled_from(["4dF", "3d6", "4d6", "d%", "diceless"]),
    damage=st.sampled_from(["health", "wounds"]),
    drawback_refund=st.integers(0, 4),
    health_soak=st.integers(-9, 20),
)


def examine(derived):
    """Terms sum to their value, and every part of the view can be read."""
    for stat in derived.stats.values():
        assert not stat.terms or sum(term.value for term in stat.terms) == stat.value
        assert stat.explanation.startswith(stat.label)
    for name in dir(derived):
        part = None if name.startswith("_") else getattr(derived, name)
        for table in part if isinstance(part, tuple) else [part]:
            if isinstance(table, Table):
                assert all(len(row) == len(table.columns) for row in table.rows)


@seeded
@given(
    dudeness=st.integers(-2, 30) | st.just(10**12),
    power=some_of(
        blue_chips=st.integers(0, 12),
        armor=st.integers(0, 5),
        defense_bonus=st.integers(-20, 20),
        extra_blue_chips=st.integers(0, 5),
    ),
    fields=some_of(
        role=st.sampled_from(["player", "boss", "extra"]),
        fist=st.booleans(),
        chips=some_of(white=st.integers(0, 60), blue=st.integers(0, 30), red=st.integers(0, 60)),
        money=st.floats(-1e12, 1e12),
        goal_percent=st.floats(-1e4, 1e4),
    ),
)
def test_any_dude_character_can_be_derived(dudeness, power, fields):
    world = DudeWorld()
    world.add("power", "Gadget", **power)
    examine(world.view(world.character("A", dudeness, powers=["Gadget"], **fields)))
    examine(world.view(world.add("event", "Shoot", party=["A"], cast=["A"])))


@seeded
@given(
    campaign=campaigns,
    ranks=st.tuples(*[rank] * 6),
    fields=some_of(
        powers=ranked("Ray Gun", "Juggling"),
        expertise=st.dictionaries(st.sampled_from("ab"), st.integers(1, 2)),
        advances=some_of(health=rank, archetypes=ranked("Thief", "cook"), powers=ranked("ray gun")),
    ),
)
def test_any_happy_fun_character_can_be_derived(campaign, ranks, fields):
    world = HappyFunWorld()
    examine(world.view(world.add("campaign", "Test", **campaign)))
    examine(world.view(world.character("A", ranks, campaign="Test", **fields)))
    examine(world.view(world.add("event", "Fog", campaign="Test", party=["A"], cast=["A"])))


def in_numbers(world, value):
    if isinstance(value, dict):
        return {key: in_numbers(world, one) for key, one in value.items()}
    scales = world.game.definition.scales.values()
    return next((n for one in scales for n, name in one.steps.items() if name == value), value)


def seat_drafted_party(world, campaign, count, seed):
    party = Party(world.game, plan_for(world.game), campaign, seed).drafted(count)
    entries = [world.add("character", **in_numbers(world, fields)) for fields in party]
    names = [entry.name for entry in entries]
    assert len(set(names)) == count
    event = world.add("event", "Table", campaign=campaign.name, party=names)
    assert [message for entry in (*entries, event) for message in world.messages(entry)] == []
    return entries


@settings(seeded, max_examples=25)
@given(campaigns, st.integers(1, 4), st.integers())
def test_every_drafted_happy_fun_party_is_legal(fields, count, seed):
    world = HappyFunWorld()
    for name in "ABCDEF":
        world.add("power", name)
        world.add("drawback", name)
    campaign = world.add("campaign", "Test", **fields)
    try:
        party = seat_drafted_party(world, campaign, count, seed)
    except ProblemsError as error:
        assert error.problems[0].code == "cannot-draft"
        assert fields["points"] < 6
        return
    assert len({world.values(entry)["points_spent"] for entry in party}) == 1
    if world.view(campaign).values["top_archetype"] == 1:  # so none can stand above the others
        return
    tops = [
        {name for name, rank in ranks.items() if rank == max(ranks.values())}
        for ranks in (entry.get("archetypes") for entry in party)
    ]
    assert all(len(top) == 1 for top in tops) and len(set.union(*tops)) == count


@seeded
@given(some_of(max_dudeness=st.integers(1, 40)), st.integers(1, 8), st.integers())
def test_every_drafted_dude_party_is_legal(fields, count, seed):
    world = DudeWorld()
    for n in range(24):
        world.add("power", f"Power {n}", blue_chips=n // 4)
    world.add("drawback", "Limp", description="Slow.")
    party = seat_drafted_party(world, world.add("campaign", "Test", **fields), count, seed)
    assert {entry.get("dudeness") for entry in party} == {min(fields.get("max_dudeness", 5), 10)}
    assert len({frozenset(entry.get("powers")) for entry in party}) == count
