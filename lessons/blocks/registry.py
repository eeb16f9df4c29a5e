"""The values of `type`. A class is imported on first use, so a page loads only what it shows."""

from pkgutil import resolve_name

from lessons.blocks.base import Block

BLOCK_TYPES = {
    "step": "lessons.blocks.reading:Step",
    "text": "lessons.blocks.reading:Passage",
    "cards": "lessons.blocks.reading:Cards",
    "example": "lessons.blocks.example:Example",
    "d20_try": "lessons.activities.exercises.attacks:D20Try",
    "attack_try": "lessons.activities.exercises.attacks:AttackTry",
    "cover_try": "lessons.activities.exercises.attacks:CoverTry",
    "death_try": "lessons.activities.exercises.dying:DeathTry",
    "initiative_try": "lessons.activities.exercises.initiative:InitiativeTry",
    "turn_try": "lessons.activities.exercises.turn:TurnTry",
    "save_try": "lessons.activities.exercises.saving:SaveTry",
    "grapple_try": "lessons.activities.exercises.grappling:GrappleTry",
    "mastery_try": "lessons.activities.exercises.masteries:MasteryTry",
    "heal_try": "lessons.activities.exercises.healing:HealTry",
    "conditions_try": "lessons.activities.exercises.conditions:ConditionsTry",
    "faces_try": "lessons.activities.exercises.probability.counting:FacesTry",
    "pairs_try": "lessons.activities.exercises.probability.counting:PairsTry",
    "pool_try": "lessons.activities.exercises.probability.sampling:PoolTry",
    "simulation_try": "lessons.activities.exercises.probability.sampling:SimulationTry",
    "spread_try": "lessons.activities.exercises.probability.outcomes:SpreadTry",
    "tree_try": "lessons.activities.exercises.probability.outcomes:TreeTry",
    "round_35_try": "lessons.activities.exercises.edition35.exercises:Round35Try",
    "attack_35_try": "lessons.activities.exercises.edition35.exercises:Attack35Try",
    "dying_35_try": "lessons.activities.exercises.edition35.dying:Dying35Try",
    "comparison": "lessons.blocks.comparison:Comparison",
    "quiz": "lessons.activities.quiz.block:Quiz",
    "puzzle": "lessons.activities.grid.puzzle:Puzzle",
    "fight": "lessons.activities.grid.fight:Fight",
}


def block_class(name: str) -> type[Block]:
    found: type[Block] = resolve_name(BLOCK_TYPES[name])
    return found
