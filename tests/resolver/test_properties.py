"""What holds in every situation."""

from dataclasses import replace
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from resolver import hit_points as hp
from resolver.attack import Attack, hit_chance, resolve_attack
from resolver.creature import Ability, Condition, Creature, DamageType
from resolver.d20 import Cover, Edge, Mode
from resolver.damage import Part
from resolver.dice import Scripted, Seeded
from resolver.formula import Formula, Pool, parse_formula
from resolver.odds import odds
from resolver.save import Save, resolve_save, save_chance

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)

types = st.sampled_from([DamageType.SLASHING, DamageType.FIRE, DamageType.COLD])
defences = st.frozensets(types, max_size=2)
conditions = st.frozensets(st.sampled_from(Condition), max_size=2)
creatures = st.just(Creature()) | st.builds(
    Creature, conditions, st.integers(0, 6), st.booleans(), defences, defences, defences
)
pools = st.builds(Pool, st.integers(1, 3), st.sampled_from([4, 6, 8]), st.sampled_from([1, -1]))
formulas = st.builds(Formula, st.lists(pools, max_size=2).map(tuple), st.integers(-5, 5))
shared = {
    "bonus": st.integers(-5, 15),
    "damage": st.lists(st.builds(Part, formulas, types), max_size=3).map(tuple),
    "edge": st.sampled_from(Mode).map(Edge.of),
    "target": creatures,
}
attacks = st.builds(
    Attack,
    ac=st.integers(5, 25),
    distance=st.sampled_from([Fraction(3, 2), Fraction(3), Fraction(12), Fraction(30)]),
    range=st.sampled_from([None, (Fraction(6), Fraction(18))]),
    graze=st.none() | st.integers(-1, 5),
    attacker=creatures,
    **shared,
)
saves = st.builds(
    Save, ability=st.sampled_from(Ability), dc=st.integers(5, 25), half=st.booleans(), **shared
)
amounts = st.integers(0, 25)
events = st.one_of(
    st.builds(hp.Hurt, amounts, st.none() | types, st.booleans()),
    st.builds(hp.Heal, amounts),
    st.builds(hp.GainTempHp, amounts),
    st.builds(hp.FirstAid, st.integers(-1, 5)),
    st.just(hp.DeathSave()),
)
seeds = st.integers().map(str)


@seeded
@given(st.integers(0, 20), st.lists(events, min_size=4, max_size=15), creatures, seeds)
def test_hit_points_stay_in_bounds(start, happenings, creature, seed):
    health, dice = hp.Health.at(start, 20), Seeded(seed)
    for event in happenings:
        before, health = health, hp.undergo(health, [event], creature, dice).outcome
        assert 0 <= health.hp <= 20
        assert health.temp_hp >= 0
        assert 0 <= health.successes < 3
        if before.state is hp.State.DEAD:
            assert health == before
        if health.state is not hp.State.DEAD:
            assert (health.state is hp.State.CONSCIOUS) == (health.hp > 0)
            assert 0 <= health.failures < 3
        assert sum(share for _, share in hp.fate(health, creature)) == 1


@seeded
@given(st.tuples(st.just(resolve_attack), attacks) | st.tuples(st.just(resolve_save), saves), seeds)
def test_odds_sum_to_one_and_hold_whatever_is_rolled(case, seed):
    resolve, situation = case
    possible = odds(lambda dice: resolve(situation, dice))
    assert sum(possible.values()) == 1
    assert all(share > 0 and result.damage >= 0 for result, share in possible.items())
    dice = Seeded(seed)
    assert {resolve(situation, dice).outcome for _ in range(20)} <= possible.keys()


@seeded
@given(attacks, seeds)
def test_recorded_faces_replay_the_same_attack(attack, seed):
    dice = Seeded(seed)
    rolled = resolve_attack(attack, dice)
    assert resolve_attack(attack, Scripted(dice.faces)) == rolled


@seeded
@given(attacks, saves)
def test_cover_never_helps_the_attacker(attack, save):
    hits = [hit_chance(replace(attack, cover=cover)) for cover in Cover]
    assert hits == sorted(hits, reverse=True)
    assert hits[-1] == 0
    saved = [save_chance(replace(save, cover=c)) for c in Cover if c is not Cover.TOTAL]
    assert saved == sorted(saved)


@seeded
@given(formulas)
def test_a_written_formula_reads_back(formula):
    assert parse_formula(str(formula)) == formula
