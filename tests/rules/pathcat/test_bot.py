from collections import Counter
from random import Random

import pytest

from mnemosaic.rules.pathcat import GAME
from mnemosaic.rules.pathcat.scoring import made_in
from mnemosaic.rules.simulation import simulate
from tests.rules.pathcat.table import Table

PERSON = 0


class House:
    """Bots in the five seats beside a person."""

    def __init__(self, table, seed):
        self.table, self.rng, self.memories = table, Random(seed), {s: {} for s in range(1, 6)}

    def play(self, seconds=3):
        """Returns the actions that they took."""
        table, taken = self.table, []
        for _ in range(seconds + 1):
            while actions := [action for seat in self.memories if (action := self.think(seat))]:
                taken += actions
            table.now += 1000
        return taken

    def think(self, seat):
        table = self.table
        move = GAME.bot(self.memories[seat], table.view(seat), table.now, 2, self.rng)
        self.memories[seat] = move.memory
        if move.action:
            table.state = GAME.act(table.state, seat, move.action, table.now)
        return move.action


@pytest.fixture(scope="module")
def matches():
    return [simulate(GAME, seed, {}, [2] * 6) for seed in range(5)]


def test_bots_make_targets_and_pacts(matches):
    for state, _ in matches:
        assert sum(len(made_in(moves)) for moves in state.moves) >= 12
    history = [news for state, _ in matches for news in GAME.view(state, None).history]
    assert any("4–5" in news.gained for news in history)


def test_bots_need_few_actions(matches):
    assert max(len(log) for _, log in matches) < 4 * 6 * 7


@pytest.mark.parametrize("pace", ["quick", "original"])
def test_bots_confirm_within_three_seconds_and_then_keep_still(pace):
    table = Table(pace)
    house = House(table, seed=1)
    house.play(seconds=3)
    assert [each.has_confirmed for each in table.view().players] == [False] + [True] * 5
    assert house.play() == []


def test_a_bot_takes_a_target_that_is_within_reach():
    table = Table().close()
    House(table, seed=1).play()
    assert table.close(picks=()).scores == [0, 6, 6, 6, 6, 6]


def pledged_late(number, seed):
    table = Table().until(2)
    house = House(table, seed)
    house.play()
    table.do(PERSON, "pledge", number=number).do(PERSON, "pick", number=number)
    house.play(seconds=0)
    plans = table.state.plans[1:]
    assert all(plan.has_confirmed for plan in plans)
    return plans, table.do(PERSON, "confirm").gained[PERSON]


def test_bots_answer_a_late_pledge_and_mostly_but_not_always_keep_their_word():
    kept, gained = Counter(), Counter()
    for seed in range(20):
        plans, won = pledged_late(5, seed)
        gained[won] += 1
        assert sum(plan.pledge == 5 for plan in plans) <= 4
        kept.update(plan.pick == 5 for plan in plans if plan.pledge == 5)
    assert gained["4–5"] >= 12
    assert kept[True] > 3 * kept[False] > 0


def test_bots_sometimes_all_join_a_pledge_of_6():
    assert {pledged_late(6, seed)[1] for seed in range(12)} == {"6", None}


def test_bots_leave_room_on_a_low_number_that_is_pledged():
    assert {pledged_late(2, seed)[1] for seed in range(6)} == {"1–3"}


def test_a_bot_that_takes_over_a_seat_keeps_the_move_it_finds():
    table = Table().close().move("", "A2 A3")
    House(table, seed=1).play()
    assert table.me(1).path == ("A1", "A2", "A3")


def test_bots_vote_for_someone_else():
    table = Table().until(8)
    House(table, seed=1).play()
    assert all(table.me(seat).vote not in (None, seat) for seat in range(1, 6))
    assert table.do(PERSON, "confirm").view().is_over
