"""How the house learns criteria, loses them, and pieces them together again from verdicts."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.bot.mind import Mind
from mnemosaic.rules.soul.bot.strengths import Strength
from mnemosaic.rules.soul.changes import Change, Kind
from mnemosaic.rules.soul.criteria import Criterion, members, variations
from mnemosaic.rules.soul.families import FAMILIES, SIZE
from mnemosaic.rules.soul.runes import RUNES
from mnemosaic.rules.soul.state import Call, Verdict
from mnemosaic.rules.soul.views import View

SIZE_ID = 1
"""The size is always the first criterion, as anyone knows who has played once."""


def study(mind: Mind, view: View, strength: Strength, rng: Random) -> Mind:
    """Once a round: some of the old slips away, and what is on show is read."""
    for belief in mind.beliefs:
        if belief.family != SIZE and rng.random() < strength.forgetting:
            mind = _slip(mind, belief, rng)
    for change in view.changes:
        mind = _apply(mind, change)
    fresh = {change.id for change in view.changes}
    for criterion in view.criteria:
        mind = mind.believing(criterion)
        fresh.add(criterion.id)
    for belief in mind.beliefs:
        if belief.id in fresh and belief.family != SIZE and rng.random() < strength.misreading:
            mind = _slip(mind, belief, rng)
    return mind


def recollect(mind: Mind, view: View) -> Mind:
    """Take in what Memory shows, and notice the ids that mean nothing to it."""
    for shown in (each.criteria for each in view.recollections if each.round == view.round):
        is_complete = len(shown) > 1
        mind = replace(mind, beliefs=shown, doubts=()) if is_complete else mind.believing(shown[0])
    if view.askable:
        for gone in {*mind.doubts, *(each.id for each in mind.beliefs)} - set(view.askable):
            mind = mind.without(gone)
    in_force = (SIZE_ID, *view.askable, *(each for call in view.calls for each in call.failed))
    return mind.doubting(each for each in in_force if mind.belief(each) is None)


def weigh_verdicts(mind: Mind, view: View, strength: Strength, rng: Random) -> Mind:
    """A belief that a verdict contradicts is dropped, and a guess may take its place."""
    if len(view.calls) == mind.weighed:
        return mind
    board = seen_board(view)
    for each in sorted({*mind.doubts, *(belief.id for belief in mind.beliefs)}):
        belief, evidence = mind.belief(each), _evidence(view, each)
        if belief and _fits(belief, board, evidence):
            continue
        mind = mind.without(each)
        has_clue = any(each in call.failed for call in evidence)
        if each == SIZE_ID or (has_clue and rng.random() < strength.insight):
            guesses = _guesses(each, belief, rng)
            if guess := next((one for one in guesses if _fits(one, board, evidence)), None):
                mind = mind.believing(guess)
        mind = mind.doubting([each])
    return replace(mind, weighed=len(view.calls))


def seen_board(view: View) -> Board:
    """A hole gets the first rune as a stand-in, so sets with holes must be left out."""
    codes = (RUNES.index(cell.rune) if cell.rune else 0 for row in view.rows for cell in row)
    return Board(len(view.rows[0]), tuple(codes))


def holes(view: View) -> set[str]:
    return {cell.name for row in view.rows for cell in row if cell.rune is None}


def _slip(mind: Mind, belief: Criterion, rng: Random) -> Mind:
    """It either misremembers, and is none the wiser, or knows that it has forgotten."""
    if (similar := variations(belief)) and rng.random() < 0.5:
        return mind.believing(rng.choice(similar))
    return mind.without(belief.id).doubting([belief.id])


def _apply(mind: Mind, change: Change) -> Mind:
    if change.added:
        return mind.believing(change.added)
    if change.kind is Kind.REMOVED:
        return mind.without(change.id)
    belief = mind.belief(change.id)
    if belief and change.modify(belief) in members(belief.family, belief.id):
        return mind.believing(change.modify(belief)).doubting(mind.doubts)
    return mind.without(change.id).doubting([change.id])


def _evidence(view: View, criterion_id: int) -> list[Call]:
    """A call whose runes are gone can no longer be looked at, though it can still be counted."""
    gone = set() if criterion_id == SIZE_ID else holes(view)
    judged = (call for call in view.calls if call.verdict is not Verdict.USED)
    return [call for call in judged if gone.isdisjoint(call.cells)]


def _fits(criterion: Criterion, board: Board, evidence: Iterable[Call]) -> bool:
    return all(
        criterion.accepts(board, board.spots_of(call.cells)) != (criterion.id in call.failed)
        for call in evidence
    )


def _guesses(criterion_id: int, old: Criterion | None, rng: Random) -> list[Criterion]:
    """Those close to what it used to think come first."""
    families = [SIZE] if criterion_id == SIZE_ID else [name for name in FAMILIES if name != SIZE]
    guesses = [each for family in families for each in members(family, criterion_id)]
    rng.shuffle(guesses)
    close = variations(old) if old else []
    return sorted(guesses, key=lambda each: each not in close)
