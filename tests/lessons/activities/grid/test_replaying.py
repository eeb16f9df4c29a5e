from lessons.activities.grid import fight_log, fighting
from lessons.course import course
from lessons.play.store import Progress


def test_a_click_does_not_replay_the_fight(monkeypatch):
    fight, progress, played = course.places()["combat-de-la-crypte"].block, Progress(), []
    for do in ("initiative", "dodge", "end", "next", "next"):
        fighting.Fighting(fight, progress).act(do, "")
    advance = fight_log.advance
    monkeypatch.setattr(fight_log, "advance", lambda *step: played.append(step) or advance(*step))
    resumed = fighting.Fighting(fight, progress)
    assert played == []

    elsewhere = Progress()
    elsewhere.put(fight.id, progress.get(fight.id))
    assert fighting.Fighting(fight, elsewhere).now.state == resumed.now.state
    assert len(played) == len(resumed.log) >= 5
