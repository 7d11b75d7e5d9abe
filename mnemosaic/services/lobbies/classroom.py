"""What a host can choose for a class: made-up names only, and no chat."""

from sqlalchemy import ColumnElement, select, update

from mnemosaic.models.base import db
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.matches import Contender, Match
from mnemosaic.models.players import FORMER_PLAYER, Player
from mnemosaic.models.rooms import Place, Room
from mnemosaic.rules.messages import _
from mnemosaic.services import decency, vocabulary
from mnemosaic.services.errors import Forbidden
from mnemosaic.services.lobbies import hosting, stamps
from mnemosaic.services.transaction import transaction


@transaction
def set_made_up_names(lobby: Lobby, by: Player, is_on: bool) -> None:
    """Turning it off gives no name back. People can then rename their seats."""
    _check_host(lobby, by)
    if lobby.made_up_names != is_on:
        lobby.made_up_names = is_on
        if is_on:
            replace_typed_names(lobby)
        _redraw_every_page(lobby)


@transaction
def set_chat_off(lobby: Lobby, by: Player, is_off: bool) -> None:
    _check_host(lobby, by)
    if lobby.is_chat_off != is_off:
        lobby.is_chat_off = is_off
        _redraw_every_page(lobby)


def _check_host(lobby: Lobby, by: Player) -> None:
    """Not a deputy: a pupil becomes one as soon as the teacher's phone sleeps."""
    if not hosting.own_seat(lobby, by).is_host:
        raise Forbidden(_("Only the host can do that."))


def replace_typed_names(lobby: Lobby) -> None:
    """On the seats, in every game so far and in the chat. Each player gets one name in them all."""
    rooms, matches = (select(game.id).filter_by(lobby_id=lobby.id) for game in (Room, Match))
    here: dict[type[Seat | Place | Contender | ChatLine], ColumnElement[bool]] = {
        Seat: Seat.lobby_id == lobby.id,
        Place: Place.room_id.in_(rooms),
        Contender: Contender.match_id.in_(matches),
        ChatLine: ChatLine.lobby_id == lobby.id,
    }
    found = [
        (table, player_id, name)
        for table, is_here in here.items()
        for player_id, name in db.session.execute(
            select(table.player_id, table.name).where(is_here).distinct()
        )
        if player_id and name != FORMER_PLAYER
    ]
    given = {
        player_id: name
        for _table, player_id, name in reversed(found)
        if vocabulary.is_made_up(name)
    }
    for table, player_id, name in found:
        if player_id not in given:
            given[player_id] = decency.stand_in(name, given.values())
        if not vocabulary.is_made_up(name):
            theirs = update(table).where(here[table]).filter_by(player_id=player_id, name=name)
            db.session.execute(theirs.values(name=given[player_id]))


def _redraw_every_page(lobby: Lobby) -> None:
    """A poll replaces only a panel, and names and the chat's form also stand outside it."""
    for seat in lobby.seats:
        seat.poll_epoch = stamps.new_epoch()
    stamps.touch(lobby)
