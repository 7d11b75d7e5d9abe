"""What the runner relies on, checked for every registered game at both paces."""

import json
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from random import Random

import pytest

from mnemosaic.rules.games import GAMES
from mnemosaic.rules.match import Game, catch_up, known_part
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.simulation import replay, simulate
from tests.rules.advent import other_secrets as advent
from tests.rules.pathcat import other_secrets as pathcat
from tests.rules.soul import other_secrets as soul

OTHER_SECRETS = {
    "soul": soul.other_secrets,
    "pathcat": pathcat.other_secrets,
    "advent": advent.other_secrets,
}
"""A new game adds its own: from a state, other states and the seats that must not notice."""
SEED = 0x9E3779B97F4A7C15F39CC0605CEDC834
GARBAGE = ["", " ", "0", "-1", "1e9", "9" * 5000, "²", "a1 " * 99, "z9", "\0", "\ud800", "{0}", "🂡"]


@dataclass
class Match:
    game: Game
    settings: dict
    seats: int
    final: object
    log: list

    def start(self):
        return self.game.start(SEED, self.seats, self.settings)

    def moments(self):
        """Each time at which something happened, with the state after it."""
        game, state = self.game, self.start()
        yield 0, state
        for move in [*self.log, None]:
            while (due := game.deadline(state)) is not None and (not move or due <= move.at):
                state = game.expire(state)
                yield due, state
            if move:
                state = game.act(state, move.seat, move.action, move.at)
                yield move.at, state


@pytest.fixture(scope="module", params=list(product(GAMES, ["quick", "original"])), ids="-".join)
def match(request):
    name, pace = request.param
    game = GAMES[name]
    settings, seats = game.read_settings({"pace": pace}), game.sizes[0]
    strengths = [seat % 3 + 1 for seat in range(seats)]
    return Match(game, settings, seats, *simulate(game, SEED, settings, strengths))


@pytest.fixture(scope="module")
def moments(match):
    return list(match.moments())


def test_settings_that_were_read_read_the_same_again(match):
    assert match.game.read_settings(match.settings) == match.settings


def test_a_wrong_number_of_seats_is_refused(match):
    with pytest.raises(Refused):
        match.game.start(SEED, match.game.sizes.stop, match.settings)


def test_a_match_of_bots_ends(match):
    game, final = match.game, match.final
    standings = game.result(final).standings
    assert (len(standings), min(each.rank for each in standings)) == (match.seats, 1)
    assert {title for each in standings for title in each.titles} <= set(game.titles)
    assert game.deadline(final) is None
    assert game.review(final)
    assert json.loads(json.dumps(game.transcript(final)))["game"] == game.name


def test_a_match_in_which_nobody_acts_ends(match):
    assert match.game.result(catch_up(match.game, match.start(), None))


def test_until_the_end_a_deadline_lies_ahead_and_nothing_is_laid_open(match, moments):
    for now, state in moments[:-1]:
        assert match.game.result(state) is None
        assert match.game.deadline(state) > now
        for reveal in (match.game.review, match.game.transcript):
            with pytest.raises(Refused):
                reveal(state)


def test_replaying_the_log_gives_the_saved_state(match, moments):
    game, log = match.game, json.loads(json.dumps(match.log))
    assert replay(game, SEED, match.seats, match.settings, log) == match.final
    until = moments[len(moments) // 2][0]
    halfway = [state for now, state in moments if now <= until][-1]
    assert replay(game, SEED, match.seats, match.settings, log, until) == halfway


def test_the_known_fields_hold_all_that_a_bot_sends(match):
    for move in match.log:
        assert known_part(match.game, {**move.action, "junk": "x"}) == move.action


def test_state_survives_json(match, moments):
    for _, state in moments:
        loaded = match.game.load(json.loads(json.dumps(match.game.dump(state))))
        # Equality alone would take a plain string for the enum that it stands for.
        assert repr(loaded) == repr(state)


def test_garbage_is_refused(match, moments):
    for (now, state), garbage in product(moments[::10], GARBAGE):
        for action in ({}, {garbage: garbage}, {"do": garbage}):
            with pytest.raises(Refused, match=r"\w"):
                match.game.act(state, 0, action, now)


def test_a_mangled_or_untimely_action_is_taken_or_refused_and_the_match_still_ends(match, moments):
    rng = Random(1)
    for now, state in moments[::10]:
        for move in rng.choices(match.log, k=30):
            action = dict(move.action)
            action[rng.choice(list(action))] = rng.choice(GARBAGE)
            with suppress(Refused):
                state = match.game.act(state, rng.randrange(match.seats), action, now)
        assert match.game.result(catch_up(match.game, state, None))


def test_nobody_acts_once_the_match_is_over(match, moments):
    for move in match.log:
        with pytest.raises(Refused):
            match.game.act(match.final, move.seat, move.action, moments[-1][0])


def test_changing_a_secret_leaves_the_other_seats_views_unchanged(match, moments):
    view, compared = match.game.view, 0
    for _, state in moments[::2]:
        views = {seat: view(state, seat) for seat in [*range(match.seats), None]}
        for other, seats in OTHER_SECRETS[match.game.name](state):
            for seat in seats:
                assert view(other, seat) == views[seat]
                compared += other != state
    assert compared


def test_a_bot_can_take_over_any_seat_at_any_time(match, moments):
    game = match.game
    for (now, state), seat in product(moments[::3], range(match.seats)):
        move = game.bot({}, game.view(state, seat), now, 2, Random(now))
        assert json.loads(json.dumps(move.memory)) == move.memory
        assert move.wake_at is None or move.wake_at > now
        if move.action:
            game.act(state, seat, move.action, now)
