"""The values of `type`. A class is imported on first use, so a page loads only what it shows."""

from pkgutil import resolve_name

from lessons.blocks.base import Block

BLOCK_TYPES = {
    "step": "lessons.blocks.reading:Step",
    "text": "lessons.blocks.reading:Passage",
    "cards": "lessons.blocks.reading:Cards",
    "example": "lessons.blocks.example:Example",
    "d20_try": "lessons.exercises.attacks:D20Try",
    "attack_try": "lessons.exercises.attacks:AttackTry",
    "cover_try": "lessons.exercises.attacks:CoverTry",
    "death_try": "lessons.exercises.dying:DeathTry",
    "initiative_try": "lessons.exercises.initiative:InitiativeTry",
    "turn_try": "lessons.exercises.turn:TurnTry",
    "save_try": "lessons.exercises.saving:SaveTry",
    "grapple_try": "lessons.exercises.grappling:GrappleTry",
    "mastery_try": "lessons.exercises.masteries:MasteryTry",
    "heal_try": "lessons.exercises.healing:HealTry",
    "conditions_try": "lessons.exercises.conditions:ConditionsTry",
    "faces_try": "lessons.probability.counting:FacesTry",
    "pairs_try": "lessons.probability.counting:PairsTry",
    "pool_try": "lessons.probability.sampling:PoolTry",
    "simulation_try": "lessons.probability.sampling:SimulationTry",
    "spread_try": "lessons.probability.outcomes:SpreadTry",
    "tree_try": "lessons.probability.outcomes:TreeTry",
    "round_35_try": "lessons.edition35.exercises:Round35Try",
    "attack_35_try": "lessons.edition35.exercises:Attack35Try",
    "comparison": "lessons.blocks.comparison:Comparison",
    "quiz": "lessons.quiz.block:Quiz",
    "puzzle": "lessons.grid.puzzle:Puzzle",
    "fight": "lessons.grid.fight:Fight",
}


def block_class(name: str) -> type[Block]:
    found: type[Block] = resolve_name(BLOCK_TYPES[name])
    return found
