import pytest

from lessons.classroom.selection import choice_query, choice_warning, chosen_route
from lessons.course.course import PLANS
from lessons.course.route import route


def blocks_of(plan: str, query: dict[str, str]) -> list[str]:
    return [block for screen in chosen_route(plan, query).screens for block in screen.blocks]


@pytest.mark.parametrize("plan", PLANS)
def test_a_choice_keeps_the_order_of_the_plan(plan: str) -> None:
    first, *_, last = route(plan).screens
    query = {"choix": f"{last.id}.{first.blocks[0].upper()}"}
    assert blocks_of(plan, query) == [first.blocks[0], *last.blocks]
    assert chosen_route(plan, query).screens[1] == last
    assert choice_warning(plan, query) is None


@pytest.mark.parametrize("plan", PLANS)
def test_any_block_left_out_stays_out_through_the_link(plan: str) -> None:
    every = blocks_of(plan, {})
    assert choice_query(plan, every) == {}
    for dropped in every:
        kept = [block for block in every if block != dropped]
        assert blocks_of(plan, choice_query(plan, kept)) == kept


def test_an_unknown_id_is_named_and_the_others_are_read() -> None:
    query = {"choix": "q-proba-faces.q-disparue"}
    assert blocks_of("maths", query) == ["q-proba-faces"]
    assert "q-disparue" in (choice_warning("maths", query) or "")


def test_a_choice_of_nothing_known_gives_the_whole_plan() -> None:
    assert chosen_route("maths", {"choix": "3.<b>"}) == route("maths")
    assert "en entier" in (choice_warning("maths", {"choix": "3.<b>"}) or "")
