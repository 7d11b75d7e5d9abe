"""Each match game as a lobby sees it."""

from collections.abc import Mapping
from typing import Any

from mnemosaic.models import records
from mnemosaic.models.base import db
from mnemosaic.models.codes import CodeKind
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.lobbies import Lobby, LobbyRecord, Seat, SeatState
from mnemosaic.models.matches import Contender, Match
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.match import Game
from mnemosaic.rules.messages import Labels, Listed, _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import inbox, uptime
from mnemosaic.services.chance import rng
from mnemosaic.services.lobbies.game import LobbyGame
from mnemosaic.services.matches import reminders, runner

SEED_BITS = 128
SLOW_MS = 3600 * 1000
_PACES = {"quick": _("quick pace"), "original": _("original pace")}


def parse_game(typed: str) -> LobbyGame:
    game = MATCH_GAMES.get(typed.strip().lower())
    if game is None:
        titles = Listed((each.title for each in GAMES.values()), "")
        raise Refused(_("Choose a game: {games}.", games=titles))
    return game


def _launch(launched: LobbyRecord) -> None:
    lobby = records.tracked(Lobby, launched)
    game, seed = GAMES[lobby.game], rng.getrandbits(SEED_BITS)
    order = {side.name: index for index, side in enumerate(game.sides)}
    seats = sorted(lobby.seated, key=lambda seat: order.get(seat.side or "", 0))
    settings = game.read_settings(lobby.settings)
    state = game.start(seed, len(seats), settings)
    match = Match(
        lobby=lobby,
        launch=lobby.launches,
        game_name=game.name,
        settings=settings,
        seed=f"{seed:x}",
        version=game.version,
        state=game.dump(state),
        is_slow=(game.deadline(state) or 0) > SLOW_MS,
        started_at=uptime.live_now(),
        contenders=[
            Contender(number=n, seat=s, player_id=s.player_id, name=s.name, emblem=s.emblem)
            for n, s in enumerate(seats)
        ],
    )
    db.session.add(match)
    db.session.flush()
    for contender in match.contenders:
        if contender.player_id is None:
            seat_a_bot(contender)
    runner.save(match, state, state, 0)


def seat_a_bot(contender: Contender) -> None:
    contender.bot_memory = {}
    runner.wake_bot(contender)


def _seat_left(seat: Seat) -> None:
    """Only leaving brings in the house. A seat that is merely absent just does not act."""
    if contender := _contender_in(seat):
        contender.has_left = True
        seat_a_bot(contender)
        inbox.withdraw(NoticeKind.MATCH_TURN, seat.lobby_id, contender.player_id)
        runner.set_bot_timer(contender.match)


def _seat_returned(seat: Seat) -> None:
    if seat.state is SeatState.SEATED and (contender := _contender_in(seat)) and contender.is_bot:
        contender.bot_memory = None
        _remind(contender.match)


def _seat_moved(seat: Seat) -> None:
    if contender := _contender_in(seat):
        inbox.withdraw(NoticeKind.MATCH_TURN, seat.lobby_id, contender.player_id)
        contender.player_id = seat.player_id
        _remind(contender.match)


def _remind(match: Match) -> None:
    reminders.review(match, runner.stored_state(match))


def _contender_in(seat: Seat) -> Contender | None:
    contenders = runner.latest_match(seat.lobby).contenders
    return next((each for each in contenders if each.seat_id == seat.id), None)


def _for_a_lobby(game: Game[Any, Any]) -> LobbyGame:
    def read_settings(chosen: Mapping[str, str]) -> dict[str, str]:
        """Defaults are left out, since one may follow from a choice that is changed later."""
        return {key: value for key, value in game.read_settings(chosen).items() if chosen.get(key)}

    return LobbyGame(
        name=game.name,
        code_kind=CodeKind.MATCH,
        sizes=game.sizes,
        read_settings=read_settings,
        describe=lambda chosen: Labels(game.title, _PACES[game.read_settings(chosen)["pace"]]),
        launch=_launch,
        stage=lambda lobby: "match",
        is_overdue=lambda lobby: runner.is_overdue(runner.latest_match(lobby)),
        catch_up=lambda lobby: runner.apply_deadlines(runner.latest_match(lobby)),
        seat_left=_seat_left,
        seat_returned=_seat_returned,
        seat_moved=_seat_moved,
        kicks_in_play=False,
        # In a game for two, a launch with an empty seat is more likely a slip.
        house_fills_seats=min(game.sizes) > 2,
        sides=game.sides,
        has_chat=game.has_chat,
        title=game.title,
        minutes=game.minutes,
    )


MATCH_GAMES = {name: _for_a_lobby(game) for name, game in GAMES.items()}
