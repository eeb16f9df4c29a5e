"""Where the 3.5 sheet and the SRD give different results. Expected values come from the SRD."""

import pytest

from tests.checking import facts

SWORD = "bab: 2, strength: 3, ac: 17, target_dex: 2"
BOW = "bab: 2, dexterity: 1, ac: 17, target_dex: 2, kind: bow"


def expect(rule, given, dice=None, **expected):
    assert facts(rule, given, dice, expected) == expected


def test_the_surprised_do_not_act():
    expect("round_35", "moment: surprised, actions: [attack, move]", accepted=0)
    both = "combatants: [{name: A, surprised: true}, {name: B}]"
    expect("initiative_35", both, [18, 3], order=["A", "B"], surprise_round=["B"])


def test_surprise_gives_one_action_and_no_bonus():
    expect("round_35", "moment: aware, actions: [attack, move]", accepted=1)
    expect("round_35", "moment: aware, actions: [full_attack]", legal=False)
    expect("attack_35", f"{SWORD}, situation: [flat_footed]", bonus=5, armor=15)


def test_an_examples_damage_is_taken_as_written_whatever_the_size():
    expect("attack_35", f"{SWORD}, size: small, damage: 1d8", [15, 8], damage=11)


def test_a_helpless_target_can_be_missed():
    expect("attack_35", f"{SWORD}, situation: [helpless]", [1], outcome="miss", armor=6)
    expect("attack_35", f"{BOW}, situation: [helpless]", [6], outcome="miss", armor=10)


def test_an_ordinary_hit_on_a_helpless_target_is_not_doubled():
    expect("attack_35", f"{SWORD}, situation: [helpless]", [10, 4], damage=7)


@pytest.mark.parametrize(("save", "dies"), [(15, True), (16, False)])
def test_a_coup_de_grace_uses_the_multiplier_and_adds_damage_to_the_dc(save, dies):
    given = f"{SWORD}, multiplier: 3, situation: [helpless], action: coup_de_grace, fortitude: 9"
    expect("attack_35", given, [1, 2, 3, save], damage=15, fortitude_dc=25, dies=dies)


def test_flanking_helps_in_melee_only():
    expect("attack_35", f"{SWORD}, situation: [flanking]", bonus=7, armor=17)
    expect("attack_35", f"{BOW}, situation: [flanking]", bonus=3)


@pytest.mark.parametrize("bab", [0, 6])
def test_loading_a_light_crossbow_is_always_a_move_action(bab):
    expect("round_35", f"bab: {bab}, actions: [load_light, move, ranged_attack]", accepted=2)
    expect("round_35", f"bab: {bab}, actions: [load_light]", provokes=1)


@pytest.mark.parametrize("action", ["draw", "sheathe"])
def test_drawing_and_sheathing_are_move_actions_at_any_bab(action):
    expect("round_35", f"bab: 6, actions: [{action}, full_attack]", accepted=1)


@pytest.mark.parametrize(("bab", "legal"), [(0, False), (1, True)])
def test_drawing_merges_with_a_move_from_bab_one(bab, legal):
    expect("round_35", f"bab: {bab}, actions: [move_and_draw, attack]", legal=legal)


def test_armour_slows_by_the_table():
    expect("move_35", "speed: 9, armor: medium", speed=6)
    expect("move_35", "speed: 6, armor: medium", speed=4.5)
    expect("move_35", "speed: 6, armor: heavy, dwarf: true", speed=6)


def test_crawling_covers_a_square_per_move_action():
    expect("move_35", "speed: 9, pace: crawl", allowed=1.5)
    expect("round_35", "actions: [crawl, crawl]", legal=True, provokes=2)


def test_fighting_defensively_can_be_a_standard_action():
    expect("round_35", "actions: [move, defensive_attack]", legal=True)
    expect("attack_35", f"{SWORD}, situation: [defensive]", bonus=1)


def test_the_five_foot_step_goes_with_any_turn_without_movement():
    expect("round_35", "actions: [draw, attack, step]", legal=True, provokes=0)
    for travel in ("move", "charge", "run", "withdraw"):
        expect("round_35", f"actions: [{travel}, step]", accepted=1)
        expect("round_35", f"actions: [step, {travel}]", accepted=1)


def test_minimum_movement_takes_the_round_and_provokes():
    expect("round_35", "actions: [minimum_move, attack, step]", accepted=1, provokes=1)


def test_standing_up_is_a_move_action_that_provokes():
    expect("round_35", "actions: [stand_up, full_attack]", accepted=1, provokes=1)


def test_a_natural_twenty_only_threatens():
    expect("attack_35", SWORD, [20, 11, 4], outcome="hit", damage=7)
    expect("attack_35", SWORD, [20, 12, 4, 6], outcome="critical", damage=16)


def test_running_stops_at_difficult_terrain():
    expect("move_35", "speed: 9, pace: run, steps: [straight]", allowed=36, legal=True)
    expect("move_35", "speed: 9, pace: run, steps: [difficult]", legal=False)


@pytest.mark.parametrize(
    ("weapon", "damage"),
    [
        ("strength: 3, grip: two_hands", 8),
        ("strength: 3, grip: two_hands, light: true", 7),
        ("strength: -2, grip: two_hands", 2),
        ("strength: -2, grip: off_hand", 2),
        ("strength: -2, kind: bow", 2),
        ("strength: 3, kind: bow", 4),
        ("strength: -2, kind: crossbow", 4),
    ],
)
def test_only_a_strength_bonus_is_scaled_and_not_on_a_light_weapon(weapon, damage):
    expect("attack_35", f"bab: 1, ac: 10, {weapon}", [15, 4], damage=damage)


@pytest.mark.parametrize(
    ("bab", "bonuses"),
    [(5, [8]), (6, [9, 4]), (10, [13, 8]), (11, [14, 9, 4]), (16, [19, 14, 9, 4])],
)
def test_extra_attacks_come_from_bab(bab, bonuses):
    expect("attack_35", f"bab: {bab}, strength: 3, ac: 15, action: full", bonuses=bonuses)


def test_an_invisible_attacker_differs_from_an_invisible_target():
    expect("attack_35", f"{SWORD}, situation: [invisible]", bonus=7, armor=15)
    unseen = f"{SWORD}, situation: [unseen_target]"
    expect("attack_35", unseen, [15, 50], outcome="miss", bonus=5, armor=17)
    expect("attack_35", unseen, [15, 51, 4], outcome="hit")


def test_an_obstacle_costs_two_on_top_of_the_square():
    expect("move_35", "speed: 9, steps: [obstacle]", squares=3)
    expect("move_35", "speed: 9, steps: [difficult]", squares=2)
