from dataclasses import replace
from random import Random

import pytest

from mnemosaic.rules import storage
from mnemosaic.rules.simulation import simulate
from mnemosaic.rules.soul import GAME
from mnemosaic.rules.soul.bot.mind import Mind
from mnemosaic.rules.soul.bot.recall import study, weigh_verdicts
from mnemosaic.rules.soul.bot.strengths import STRENGTHS
from mnemosaic.rules.soul.criteria import Criterion
from mnemosaic.rules.soul.result import winner
from tests.rules.soul.table import FIRST, SECOND, Table

FLAWLESS = replace(STRENGTHS[3], misreading=0, forgetting=0, insight=1)
KNOWING = Mind(FIRST.criteria, round=1)


class House:
    """The bot in seat 1 of a table."""

    def __init__(self, table, mind=None):
        self.table, self.rng = table, Random(1)
        self.memory = storage.dump(mind) if mind else {}

    def think(self):
        move = GAME.bot(self.memory, self.table.view(1), self.table.now, 3, self.rng)
        self.memory = move.memory
        return move

    def act(self):
        while (move := self.think()).action is None:
            self.table.at(move.wake_at / 1000)
        self.table.do(1, **move.action)
        return move.action["do"]


def spend_spirits(table):
    for spirit in ("Ember", "Willow", "Halcyon"):
        table.do(1, "memory", spirit=spirit, criterion="1")
    return table


def test_it_reads_for_9_seconds_but_never_keeps_a_ready_opponent_waiting():
    table = spend_spirits(Table())
    house = House(table)
    assert (house.think().action, house.think().wake_at) == (None, 9000)
    table.at(2).do(0, "ready")
    assert house.think().action["do"] == "ready"


def test_it_follows_the_changes_from_what_it_was_shown():
    mind = study(Mind(), Table().view(1), FLAWLESS, Random(1))
    assert mind.beliefs == FIRST.criteria
    assert study(mind, Table().at(360).view(1), FLAWLESS, Random(1)).beliefs == SECOND.criteria


def test_a_change_to_what_it_has_forgotten_tells_it_nothing():
    mind = study(Mind(), Table().at(360).view(1), FLAWLESS, Random(1))
    assert ([each.id for each in mind.beliefs], mind.doubts) == ([4], (1,))


def test_it_forgets_and_misremembers_and_more_so_when_weak():
    view = Table().view(1)
    weak, strong = (
        [study(Mind(), view, STRENGTHS[strength], Random(seed)) for seed in range(200)]
        for strength in (1, 3)
    )
    assert any(mind.doubts for mind in weak)
    assert any(mind.beliefs != FIRST.criteria and not mind.doubts for mind in weak)
    right = [sum(mind.beliefs == FIRST.criteria for mind in minds) for minds in (weak, strong)]
    assert right[0] < right[1] < 200


def test_a_verdict_makes_it_doubt_a_wrong_belief():
    mind = KNOWING.believing(Criterion(3, "at_least", 1, "blue"))
    view = Table().at(60).call(0, "b1 b2").view(1)
    mind = weigh_verdicts(mind, view, FLAWLESS, Random(1))
    assert mind.doubts == (3,)
    assert mind.belief(3).subject in ("red", "yellow")


def test_it_takes_seconds_to_find_a_set():
    house = House(Table().at(60), KNOWING)
    assert house.act() == "call"
    assert house.table.now > 62_000
    assert house.table.scores == [0, 1]


def test_it_reads_and_then_spends_spare_spirits_on_time_and_agrees_to_start():
    house = House(Table(), KNOWING)
    assert [house.act(), house.act()] == ["time", "ready"]
    assert House(Table()).think().wake_at == 9000


def test_it_waits_out_the_others_head_start():
    move = House(Table().do(0, "time", spirit="Ember").at(60), KNOWING).think()
    assert (move.action, move.wake_at) == (None, None)


def test_called_twice_or_late_it_makes_the_same_call():
    house = House(Table().at(60), KNOWING)
    assert house.think() == house.think()
    house.table.wait(200)
    move = house.think()
    assert move.action["do"] == "call"
    assert house.think() == move


def test_it_drops_a_set_that_the_other_has_touched():
    house = House(Table(delayed=True).at(60), KNOWING)
    taken = house.think().memory["plan"][0]
    house.table.call(0, taken)
    assert taken not in house.think().memory["plan"]


def test_taking_over_a_seat_it_asks_the_attuned_spirit_and_plays_on():
    house = House(Table().at(410))
    assert [house.act(), house.act()] == ["memory", "call"]
    assert house.table.view().invocations[0].spirit == "Halcyon"
    assert house.table.scores == [0, 1]


def test_taking_over_with_no_spirit_it_passes_rather_than_guess_blindly():
    assert House(spend_spirits(Table()).at(410)).act() == "pass"


def test_it_learns_the_size_from_the_others_valid_set():
    house = House(spend_spirits(Table()).at(410).call(0, "a1 a3 c1"))
    assert len(house.think().memory["plan"]) == 3


@pytest.mark.parametrize("strength", [2, 3])
def test_each_strength_mostly_beats_the_one_below(strength):
    states = [simulate(GAME, seed, {}, [strength, strength - 1])[0] for seed in range(5)]
    assert sum(winner(state) == 0 for state in states) >= 4


def test_a_match_at_the_original_pace_has_at_least_ten_valid_sets():
    state, _ = simulate(GAME, 1, {"pace": "original"}, [1, 1])
    assert sum(call.verdict == "valid" for call in state.calls) >= 10
