"""The demo's players, and their clock."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.jobs.dispatcher import Dispatcher
from mnemosaic.models.base import db
from mnemosaic.models.players import Player
from mnemosaic.models.turns import OPEN_STATES, Turn
from mnemosaic.rules.mosaic import house
from mnemosaic.services import accounts, players
from mnemosaic.services.chance import rng
from mnemosaic.services.turns import play

ANIMALS = ("Owl", "Fox", "Hare", "Lynx", "Newt", "Otter", "Raven", "Wren")
SLIP_CHANCES = (0.2, 0.1, 0.14, 0.18, 0.24, 0.28, 0.32, 0.36)
SABOTAGE = 0.6


class Cast:
    def __init__(self, set_time: Callable[[datetime], None], password: str) -> None:
        self._set_time, self._slips = set_time, {}
        for animal, slips in zip(ANIMALS, SLIP_CHANCES, strict=True):
            player = accounts.sign_up(f"house-{animal.lower()}", password, animal, None).player
            players.save_profile(player, f"House {animal}", shows_initials=False)
            self._slips[player.id] = slips

    @property
    def players(self) -> list[Player]:
        """Read anew each time, since running the timers ends the session."""
        return list(db.session.scalars(select(Player).order_by(Player.id)))

    def wait(self, seconds: float) -> None:
        self._set_time(clock.now() + timedelta(seconds=seconds))

    def wait_until(self, moment: datetime) -> None:
        self.run_timers()
        self._set_time(max(moment, clock.now()))
        self.run_timers()

    def run_timers(self) -> None:
        while Dispatcher(None).dispatch():
            pass

    def play(self, turns: Iterable[Turn]) -> None:
        """All at once, as in a room."""
        claims = [play.Claim(turn.id, turn.player_id) for turn in turns]
        for claim in claims:
            play.ready(claim, "")
        self.wait(5)
        shown = [play.report_hidden(claim) for claim in claims]
        self.wait(12)
        for claim, turn in zip(claims, shown, strict=True):
            slips = SABOTAGE if turn.is_saboteur else self._slips[claim.player_id]
            answer = house.house_answer(turn.task, turn.prompt, turn.level, rng, slips)
            play.send(claim, turn.task.medium.as_form(answer))

    def play_all_that_waits(self) -> None:
        while turns := db.session.scalars(select(Turn).where(Turn.state.in_(OPEN_STATES))).all():
            self.play(turns)
