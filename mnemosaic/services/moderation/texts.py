"""Other people's words and drawings on a page, for its reader to choose one to report."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.invitations import Duel, Invitation, Loop
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.matches import Contender, Match
from mnemosaic.models.moderation import OF_A_LINK, TextKind
from mnemosaic.models.players import FORMER_PLAYER, Player
from mnemosaic.models.relays import Runner
from mnemosaic.models.rooms import Place, Room
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.tasks import DRAW, GUESS
from mnemosaic.services import accounts, decency
from mnemosaic.services.honours.leaderboard import leaderboard
from mnemosaic.services.lobbies import chat, sides

HIDDEN = "(hidden by an admin)"
MOST_LINES = 40
_KINDS = {DRAW.name: TextKind.TITLE, GUESS.name: TextKind.GUESS}


class Text(NamedTuple):
    kind: str
    subject: int
    author_id: int | None
    words: str
    grid: Grid | None = None
    """A drawing's, once its chain is revealed."""


def at(place: str, key: str, viewer: Player | None) -> list[Text]:
    """The caller vouches that the viewer was shown that place."""
    own = viewer.id if viewer else None
    texts = dict.fromkeys(_PLACES[place](key, viewer))
    return [text for text in texts if text.author_id not in (None, own) and _may_offend(text)]


def _may_offend(text: Text) -> bool:
    if text.kind == TextKind.NICKNAME:  # Nobody was shown one that has a stand-in.
        return text.words != FORMER_PLAYER and decency.shown(text.words) == text.words
    return text.words != HIDDEN


def author_of(kind: str, subject: int) -> Player | None:
    tables: dict[str, type[Link | ChatLine]] = dict.fromkeys(OF_A_LINK, Link)
    tables[TextKind.CHAT] = ChatLine
    if table := tables.get(kind):
        return db.session.scalar(select(Player).join(table).where(table.id == subject))
    return db.session.get(Player, subject)


def _name(player_id: int | None, name: str) -> Text:
    return Text(TextKind.NICKNAME, player_id or 0, player_id, name)


def _description(key: str, viewer: Player | None) -> Iterable[Text]:
    link = db.session.get(Link, int(key))
    if link and link.description:
        kind = _KINDS.get(link.task_name, TextKind.DESCRIPTION)
        yield Text(kind, link.id, link.player_id, link.description)


def _drawing(link: Link) -> Iterable[Text]:
    chain = link.chain
    if chain.variant.is_drawn and link.task is not GUESS and not chain.is_hidden:
        grid = link.grid if chain.revealed_at else None
        yield Text(TextKind.DRAWING, link.id, link.player_id, "", grid)


def _seen_in(key: str, viewer: Player | None) -> Iterable[Text]:
    """The last picture by a player that led to this turn. Naming it gives no second look."""
    turn = db.session.get(Turn, int(key))
    before = turn.chain.links[: turn.position - 1] if turn and turn.chain else []
    for link in [link for link in before if link.player_id][-1:]:
        yield from _drawing(link)


def _chain(key: str, viewer: Player | None) -> Iterable[Text]:
    chain = db.session.get_one(Chain, int(key))
    room = db.session.get(Room, chain.room_id) if chain.room_id else None
    for link in chain.links:
        seated = room and room.place_for(room.chains.index(chain), link.position)
        yield _name(link.player_id, seated.name if seated else link.name)
        yield from _drawing(link)
        yield from _description(str(link.id), viewer)


def _sender(key: str, viewer: Player | None) -> Iterable[Text]:
    turn = db.session.get(Turn, int(key))
    return _names([turn.player] if turn else [])


def _lobby(code: str, viewer: Player | None) -> Iterable[Text]:
    lobby = db.session.scalar(select(Lobby).where(Lobby.code == code))
    if lobby is None:
        return
    seat = lobby.seat_of(viewer)
    seat = seat if seat and seat.is_in else None
    talk = chat.chat_of(lobby, seat, MOST_LINES)
    for line in reversed(talk.lines if talk else []):
        yield Text(TextKind.CHAT, line.id, line.player_id, line.text)
    yield from (_name(e.player_id, e.name) for e in lobby.people if not sides.is_veiled(e, seat))
    places = select(Place.player_id, Place.name).join(Room).where(Room.lobby_id == lobby.id)
    ended = (Match.lobby_id == lobby.id) & Match.ended_at.is_not(None)
    for named in (places, select(Contender.player_id, Contender.name).join(Match).where(ended)):
        yield from (_name(*row) for row in db.session.execute(named))


def _month(key: str, viewer: Player | None) -> Iterable[Text]:
    ranked = [row.player_id for row in leaderboard(int(key), viewer).rows]
    players = {p.id: p for p in db.session.scalars(select(Player).where(Player.id.in_(ranked)))}
    return _names(map(players.get, ranked))


def _profile(login: str, viewer: Player | None) -> Iterable[Text]:
    if member := accounts.find_member(login):
        yield _name(member.id, member.nickname)
        # One that has replaced another was made up by the site.
        if decency.shown_login(member) and member.former_login is None:
            yield Text(TextKind.LOGIN, member.id, member.id, f"@{login}")


def _relay(key: str, viewer: Player | None) -> Iterable[Text]:
    runners = db.session.scalars(select(Runner).filter_by(relay_id=int(key)).order_by(Runner.id))
    return _names(runner.player for runner in runners)


def _invitation(table: type[Invitation]) -> Callable[[str, Player | None], Iterable[Text]]:
    return lambda key, viewer: _names(db.session.get_one(table, int(key)).players)


def _names(players: Iterable[Player | None]) -> list[Text]:
    return [_name(player.id, player.nickname) for player in players if player]


_PLACES: dict[str, Callable[[str, Player | None], Iterable[Text]]] = {
    "description": _description,
    "chain": _chain,
    "turn": _seen_in,
    "sender": _sender,
    "lobby": _lobby,
    "month": _month,
    "profile": _profile,
    "relay": _relay,
    "duel": _invitation(Duel),
    "loop": _invitation(Loop),
}
