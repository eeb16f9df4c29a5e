"""The one screen: looking before playing, beats, colours, real dice, and the last screen."""

import re

import pytest

from lessons.play import mastery
from tests.lessons.activities.grid.test_playing import DIAGONAL, GUIDED, click, go_on, sit
from tests.pages import buttons_of, fields_of
from tests.scenarios import scenario, words

FIVE = ["open attack", "open magic", "open bonus", "open other", "finish"]


def at(rows, log, extra="", **changes):
    """A fight resumed after these commands and faces: `attack X javeline = 7 1; end`."""
    fight = scenario(rows, extra, **changes)
    steps = (step.partition("=") for step in log.split(";"))
    entries = [[do.strip(), *map(int, faces.split())] for do, _, faces in steps]
    play = sit(fight, {fight.id: {"scenario": fight.fingerprint, "deal": 0, "log": entries}})
    assert len(play.log.entries) == len(entries)
    return play


def said(play):
    return words(play.view["report"])


def tone(play):
    return re.search(r'class="panel (\w+)', play.view["report"])[1]


def confirmation(play):
    return buttons_of({"go": play.view["go"]})[0]


FIRST = "initiative = 20 1"


def test_a_square_shows_its_path_its_cost_and_its_risk_and_plays_nothing():
    play = at("..BX", FIRST)
    looking = click(play, "at a1")
    assert looking.saved == play.saved
    assert "coûte 2 cases" in said(looking)
    assert "Le bandit peut te frapper au passage : tu as 25 % de risque" in said(
        looking
    )  # 16 to 20
    assert (tone(looking), confirmation(looking)) == ("bad", "move b1 a1")


def test_two_foes_on_the_way_add_up():
    assert "44 %" in said(click(at(".BX/..Z", FIRST), "at a1"))  # 1 - (3/4)²


@pytest.mark.parametrize(
    ("rows", "extra", "changes", "square", "expected", "command"),
    [
        ("BX", "", {}, "b1", "70 % .*\\+5 contre CA 12.*1d8 \\+ 3", "attack X epee-longue"),
        ("B.X", "cover: [{cover: half}]", {}, "c1", "60 %.*CA 14, dont 2", "attack X javeline"),
        ("BX", "", {"X": "prone: true"}, "b1", "91 %.*Avantage \\(cible À", "attack X epee-longue"),
    ],
)
def test_a_target_shows_the_chance_and_why(rows, extra, changes, square, expected, command):
    looking = click(at(rows, FIRST, extra, **changes), f"at {square}")
    assert re.search(expected, said(looking))
    assert confirmation(looking) == command


def test_a_square_that_was_only_tapped_is_not_in_the_plan_and_costs_no_star():
    best = "move b2 c3 d4 e5 f6; attack X epee-longue"
    table = click(sit(DIAGONAL), f"{best}; at f5; finish")
    assert (table.graded, len(table.plan)) == (False, 2)
    assert mastery.stars(click(table, "at f5; grade").saved, DIAGONAL.id) == 3


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("open magic", "aucun sort"),
        ("open bonus", "Rien ne te donne d'action bonus"),
        ("pick help", "Il faut être sur une case voisine"),
        ("dodge; pick dash", "Ton action est déjà prise"),
        ("at b2", "Mur"),
        ("move b1 c1 b1 c1 b1 a1; at a2", "Ton déplacement est épuisé"),
    ],
)
def test_what_is_not_possible_says_why(script, why):
    play = click(at("B...X/.#...", FIRST), script)
    assert why in said(play)
    assert set(FIVE) <= set(buttons_of(play.view))


def test_an_impossible_action_keeps_its_place():
    assert "pick help" in buttons_of(click(at("B..X", FIRST), "open other").view)


CASTER = {"B": "hero: aldric, kit: true, weapons: [dague], shove: false"}


@pytest.mark.parametrize(
    ("script", "command"),
    [
        ("pick cast trait-de-feu; at d1", "cast trait-de-feu Z"),
        ("pick cast projectile-magique; at d1", "cast projectile-magique X X Z"),
        ("pick cast mains-brulantes; at d1", "cast mains-brulantes b1"),
    ],
)
def test_a_spell_is_aimed_on_the_board(script, command):
    assert confirmation(click(at("B.XZ", FIRST, **CASTER), script)) == command


def test_ending_a_turn_asks_first_only_if_the_action_is_left():
    play = at("B.....X", FIRST)
    assert confirmation(asked := click(play, "finish")) == "end"
    assert asked.saved == play.saved
    assert ["end"] in click(play, "dodge; finish").log.entries


def test_a_beat_is_a_move_and_its_blow():
    play = click(at("B...X", "initiative = 1 20"), "next")
    assert [entry[0] for entry in play.log.entries[1:]] == [
        "move d1 c1 b1",
        "attack B cimeterre",
        "end",
    ]
    assert "Le bandit va en b1 et attaque Brann" in said(play)
    assert 'data-trail="192,0 144,0 96,0 48,0"' in play.view["pawns"]


def test_two_attacks_are_two_beats_unless_one_hurries():
    play = at("BX", "initiative = 1 20", X="monster: chef-gobelin, weapons: []")
    assert (len(click(play, "next").log.entries), click(play, "next").log.yours) == (2, False)
    assert click(play, "hurry").log.entries == click(play, "next; next").log.entries


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (f"{FIRST}; attack X epee-longue = 7 1", "good"),
        (f"{FIRST}; attack X epee-longue = 6", "bad"),
        (f"{FIRST}; knock_down X = 11", "good"),
        (f"{FIRST}; knock_down X = 12", "bad"),
        ("initiative = 1 20; attack B cimeterre = 16 1; end", "bad"),
        ("initiative = 1 20; attack B cimeterre = 15; end", "good"),
    ],
)
def test_red_is_bad_for_the_learner_whoever_rolled(log, expected):
    assert tone(at("BX", log)) == expected


def test_a_hero_at_zero_sees_death_saves_and_neither_actions_nor_movement():
    log = "initiative = 5 1 20; attack B cimeterre = 16 1; end"
    play = at("XB...M", log, B="hp: 1")
    assert "Succès : 0" in words(play)
    assert confirmation(play) == "death_save"
    assert not set(FIVE) & set(buttons_of(play.view))
    assert "square open" not in play.view["squares"]


def asked(play):
    return words(play.view["over"])


def test_a_real_die_is_asked_for_by_name_and_purpose_one_handful_at_a_time():
    play = at("BX", FIRST, X="prone: true")
    asking = play.press("real attack X epee-longue", {})
    assert "Lance 2d20 pour toucher" in asked(asking)
    assert "Il faut 2 nombres" in asked(asking.press("typed", {"dice": "7"}))
    damage = asking.press("typed", {"dice": "2 20"})
    assert "Lance 2d8 pour les dégâts" in asked(damage)
    assert "Coup critique" in asked(damage)
    assert damage.saved == play.saved
    assert damage.press("typed", {"dice": "1 2"}).log.entries[-1] == [
        "attack X epee-longue",
        2,
        20,
        1,
        2,
    ]


@pytest.mark.parametrize("typed", ["21", "7 9", "0", "sept", ""])
def test_an_impossible_die_is_explained_kept_in_its_field_and_spends_nothing(typed):
    play = at("BX", FIRST).press("real attack X epee-longue", {}).press("typed", {"dice": typed})
    assert "verdict bad" in play.view["over"]
    assert fields_of(play.view) == {"dice": typed}
    assert play.log.you.budget.action


def test_the_application_throws_the_targets_save():
    play = click(at("B.XZ", FIRST, **CASTER), "real cast mains-brulantes b1")
    assert "Lance 3d6 pour les dégâts" in asked(play)
    assert len(play.asking.faces) == 2


LOST = f"{FIRST}; end; attack B cimeterre = 20 6 6"


def test_the_costliest_turn_is_played_again_without_touching_the_stored_fight():
    lost = click(at("BX", LOST), "review")
    assert "Défaite" in asked(lost)
    assert "Le bandit t'a fait tomber" in asked(lost)
    again = click(lost, "retrial")
    assert (again.log.you.health.hp, again.log.now.state.round) == (12, 1)
    assert "Pas encore" in said(click(again, "end"))
    found = click(again, "attack X epee-longue = 2; end")
    assert "Trouvé" in said(found)
    assert found.saved == lost.saved
    assert asked(click(found, "review")) == asked(lost)


def test_so_is_an_opportunity_attack_that_was_passed():
    log = (
        f"{FIRST}; attack X epee-longue = 2; end; move c1; pass; attack B arbalete-legere = 20 8 8"
    )
    again = click(at("BX.", log, X="weapons: [arbalete-legere]"), "review; retrial")
    assert "quitte ton allonge" in said(again)
    assert "Pas encore" in said(click(again, "pass"))
    assert "Trouvé" in said(click(again, "react X epee-longue = 2"))


def test_a_win_with_no_good_decision_earns_nothing():
    def idle(play):
        ours = {"initiative", "death_save", "pass", "skip", "next"} & set(buttons_of(play.view))
        return ours.pop() if ours else "end"

    deals = (go_on(click(sit(GUIDED), "; ".join(["redeal"] * n)), idle) for n in range(1, 30))
    won = next(play for play in deals if play.log.now.state.heroes_won)
    assert mastery.stars(won.saved, GUIDED.id) == 0


def test_advice_after_the_first_round_keeps_the_third_star():
    def follow(play):
        return (
            confirmation(play)
            if play.advised
            else "advice"
            if play.yours and play.log.now.state.order
            else ("skip" if play.log.owes_sum else confirmation(play))
        )

    done = go_on(sit(GUIDED), follow)
    assert done.log.now.state.heroes_won
    assert mastery.stars(done.saved, GUIDED.id) == 2


def test_half_a_plan_is_not_graded_without_asking():
    moved = click(sit(DIAGONAL), "move b2 c3 d4 e5 f6")
    assert "grade" not in buttons_of(moved.view)
    assert "Il te reste ton action" in asked(sure := click(moved, "finish"))
    assert not sure.graded


def test_the_learners_turn_is_announced_after_the_last_blow_is_read():
    play = at("BX", "initiative = 1 20; attack B cimeterre = 16 1; end")
    assert "Aïe" in said(play)
    assert "À toi de jouer" in said(click(play, confirmation(play)))


GREATSWORD = {"B": "weapons: [epee-a-deux-mains], masteries: [epee-a-deux-mains]"}
SHIELD = "initiative = 1 20; attack B cimeterre ="


@pytest.mark.parametrize(
    ("rows", "log", "changes", "expected", "colour"),
    [
        ("BX", f"{FIRST}; attack X epee-a-deux-mains = 2", GREATSWORD, "Écorchure", "good"),
        ("BX", f"{FIRST}; attack X epee-longue = 1", {"X": "ac: 5"}, "Un 1 rate toujours", "bad"),
        ("BXO", f"{FIRST}; push X = 1", {}, "gouffre", "good"),
        ("BX", f"{SHIELD} 13; cast bouclier; end", CASTER, "ne passe pas", "good"),
        (
            "B.XZ",
            f"{FIRST}; cast mains-brulantes b1 = 12 1 2 2 3",
            CASTER,
            "7, et la moitié pour le bandit",
            "good",
        ),
    ],
)
def test_a_beat_names_what_decided_it(rows, log, changes, expected, colour):
    play = at(rows, log, **changes)
    assert expected in said(play)
    assert tone(play) == colour


def test_the_main_button_wastes_nothing():
    assert confirmation(at("BX", f"{SHIELD} 13", **CASTER)) == "cast bouclier"
    assert confirmation(at("BX", f"{SHIELD} 14", **CASTER)) == "pass"
    potion = {"B": "cures: [potion], supplies: {potion: 1}"}
    assert "déjà tous ses PV" in said(click(at("BX", FIRST, **potion), "open bonus"))


def test_allies_are_chosen_by_tapping_them():
    cleric = {"B": "hero: maud, name: Elle, spells: [benediction], supplies: {slot: 1}"}
    play = click(at("BY.X", "initiative = 20 1 1", **cleric), "pick cast benediction; at b1; at a1")
    assert confirmation(play) == "cast benediction Y B"
    assert confirmation(click(play, "at a1")) == "cast benediction Y"
