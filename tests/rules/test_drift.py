from mnemosaic.rules.mosaic.drift import drift
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.tasks import COPY, MIRROR

ORIGINAL = Grid.parse("bb.../y..../...../...../....y")


def moved(outcomes):
    return {spot: outcome for spot, outcome in outcomes.items() if outcome != "identical"}


def test_cells_move_against_the_previous_grid_and_against_the_original():
    first = ORIGINAL.with_cell(0, ".")
    second = first.with_cell(12, "b")
    _, last = drift(ORIGINAL, [(COPY, first), (COPY, second)])
    assert moved(last.against_previous) == {12: "added"}
    assert moved(last.against_original) == {0: "forgotten", 12: "added"}
    assert last.kept == 600


def test_a_perfect_mirror_chain_of_3_ends_at_100_percent_with_nothing_moved():
    flipped = ORIGINAL.flipped()
    steps = drift(ORIGINAL, [(MIRROR, flipped), (MIRROR, ORIGINAL), (MIRROR, flipped)])
    assert [step.kept for step in steps] == [1000, 1000, 1000]
    assert [step.is_flipped for step in steps] == [True, False, True]
    assert not any(moved(step.against_previous) or moved(step.against_original) for step in steps)
