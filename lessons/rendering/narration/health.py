"""Words for wounds, healing and death saves."""

from lessons.rendering.narration.narrate import Labels, tell, verdict
from lessons.rendering.narration.rolls import d20_sum
from lessons.rendering.prose import say
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.hit_points import (
    DEATH_SAVE_DC,
    FIRST_AID_DC,
    Change,
    DeathRoll,
    DeathSaveRolled,
    FirstAidRolled,
    HealthChanged,
)


@tell.register
def _(event: HealthChanged, labels: Labels) -> Child:
    before, after = event.before, event.after
    if event.change is Change.NO_EFFECT:
        return tag("p", say(f"health.no_effect.{before.state}"))
    words = say(
        f"health.change.{event.change}",
        n=event.amount,
        before=before.hp,
        after=after.hp,
        max=after.max_hp,
        leftover=event.amount - before.hp,
        old_temp=before.temp_hp,
        temp=after.temp_hp,
    )
    return tag("p", words)


@tell.register
def _(event: DeathSaveRolled, labels: Labels) -> Child:
    good = event.result in (DeathRoll.SUCCESS, DeathRoll.REVIVAL)
    return tag(
        "div.beside",
        d20_sum(event.roll, Labels(), (ui("roll.dc"), DEATH_SAVE_DC)),
        verdict(good, say(f"health.save.{event.result}")),
    )


@tell.register
def _(event: FirstAidRolled, labels: Labels) -> Child:
    medicine = Labels({ui("health.medicine"): event.roll.bonus})
    return (
        d20_sum(event.roll, medicine, (ui("roll.dc"), FIRST_AID_DC)),
        verdict(event.success, say("health.aid_given" if event.success else "health.aid_failed")),
    )
