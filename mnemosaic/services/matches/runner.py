"""Lock the match, apply what is overdue, act, log, and save the state with its next timer."""

import json
from datetime import timedelta
from typing import Any

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, LobbyRecord
from mnemosaic.models.matches import Contender, LoggedMove, Match
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.match import Action, Game, Result, catch_up, known_part
from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.night import Finisher
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.sides import side_at
from mnemosaic.services import decency, timers, uptime
from mnemosaic.services.errors import Forbidden
from mnemosaic.services.lobbies import ending
from mnemosaic.services.matches import nonces, pacing, reminders
from mnemosaic.services.transaction import lock, transaction

MOST_MOVES = 5000
"""For a seat. Some moves are free, and must not grow a log without end."""
LARGEST_MOVE = 1200
"""In bytes, as it is logged. The largest real one is a note of emoji, which take 12 each."""
_MILLISECOND = timedelta(milliseconds=1)


def game_of(match: Match) -> Game[Any, Any]:
    return GAMES[match.game_name]


def latest_match(lobby: LobbyRecord) -> Match:
    latest = select(Match).where(Match.lobby_id == lobby.id, Match.launch == lobby.launches)
    return db.session.scalars(latest).one()


def match_time(match: Match) -> int:
    """It never runs backwards, or the log would not replay."""
    return max((uptime.live_now() - match.started_at) // _MILLISECOND, match.state_at_ms)


def stored_state(match: Match) -> Any:
    game = game_of(match)
    if match.version != game.version:
        raise LookupError(f"Match {match.id} is stored as version {match.version} of its game.")
    return game.load(match.state)


@transaction
def act(lobby: Lobby, player: Player, action: Action, nonce: str) -> None:
    match = latest_match(lobby) if lock(lobby).last_game in GAMES else None
    contender = match.contender(player) if match else None
    if match is None or contender is None or contender.is_bot:
        raise Forbidden(_("You have no seat in this match."))
    if nonces.is_spent(contender, nonce):
        return
    own = (LoggedMove.match_id == match.id) & (LoggedMove.seat == contender.number)
    if db.session.scalar(select(LoggedMove.id).where(own).offset(MOST_MOVES - 1).limit(1)):
        raise Refused(
            ngettext(
                "A match takes at most {n} move from one player.",
                "A match takes at most {n} moves from one player.",
                MOST_MOVES,
            )
        )
    decency.checked(game_of(match).words_in(action))
    make_move(match, contender, action, nonce)


def make_move(match: Match, contender: Contender, action: Action, nonce: str = "") -> None:
    """Under the lobby's lock. A refusal changes nothing, and an idle move is not logged."""
    game, before, now = game_of(match), stored_state(match), match_time(match)
    current, known = catch_up(game, before, now), known_part(game, action)
    after = game.act(current, contender.number, known, now)
    if after == current:
        nonces.spend_unlogged(contender, nonce)
    elif len(json.dumps(known)) > LARGEST_MOVE:
        raise Refused(_("That move is far too long."))
    else:
        move = LoggedMove(match_id=match.id, at_ms=now, seat=contender.number, action=known)
        move.nonce = nonce
        db.session.add(move)
    save(match, before, catch_up(game, after, now), now)


def expire_if_due(match_id: int) -> None:
    """The job of a match's timer."""
    match = db.session.get_one(Match, match_id)
    lock(match.lobby)
    apply_deadlines(match)


def apply_deadlines(match: Match) -> None:
    if match.ended_at is None:
        before, now = stored_state(match), match_time(match)
        save(match, before, catch_up(game_of(match), before, now), now)


def is_overdue(match: Match) -> bool:
    return match.deadline_ms is not None and match.deadline_ms <= match_time(match)


def save(match: Match, before: Any, after: Any, now: int) -> None:
    game = game_of(match)
    match.state, match.state_at_ms, match.deadline_ms = game.dump(after), now, game.deadline(after)
    _tell_whoever_can_see(match, before, after)
    reminders.review(match, after, is_a_new_phase=game.deadline(before) != match.deadline_ms)
    if result := game.result(after):
        _finish(match, result)
    _set_timer(match, TimerKind.MATCH, match.deadline_ms)
    set_bot_timer(match)


def wake_bot(contender: Contender) -> None:
    contender.bot_wakes_ms = contender.match.state_at_ms
    contender.bot_revision += 1


def set_bot_timer(match: Match) -> None:
    wakes = [c.bot_wakes_ms for c in match.contenders if c.is_bot and c.bot_wakes_ms is not None]
    due = min(wakes) + pacing.delay_ms(match) if wakes and not match.ended_at else None
    _set_timer(match, TimerKind.BOTS, due)


def finishers(match: Match) -> list[Finisher]:
    """Once it has ended. A seat that the house finished for its player counts as a bot's."""
    return [
        Finisher(
            player_id=None if each.is_bot else each.player_id,
            name=decency.shown(each.name),
            emblem=each.emblem,
            rank=each.rank,
            figure=each.score or 0,
            side=side_at(game_of(match).sides, each.number),
        )
        for each in match.contenders
    ]


def _tell_whoever_can_see(match: Match, before: Any, after: Any) -> None:
    """A stamp that moved for a secret would give away that there is one."""
    view, lobby = game_of(match).view, match.lobby
    for contender in match.contenders:
        if view(before, contender.number) != view(after, contender.number):
            if contender.is_bot:
                wake_bot(contender)
            elif contender.seat:
                contender.seat.stamp += 1
    if view(before, None) != view(after, None):
        lobby.stamp += 1
        for watcher in lobby.watchers:
            watcher.stamp += 1


def _finish(match: Match, result: Result) -> None:
    match.ended_at = clock.now()
    for contender, standing in zip(match.contenders, result.standings, strict=True):
        contender.score, contender.rank = standing.score, standing.rank
        contender.titles = list(standing.titles)
    ending.finish(match.lobby, finishers(match), reminders.long_gone(match))


def _set_timer(match: Match, kind: TimerKind, at_ms: int | None) -> None:
    if at_ms is None:
        timers.cancel(kind, match.id)
    else:
        timers.schedule_live(kind, match.id, match.started_at + at_ms * _MILLISECOND)
