"""A player's account and play, as far as the rules let them see it now."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import Any

from sqlalchemy import Executable, select

from mnemosaic.models import reasons, topics
from mnemosaic.models.base import Base, db
from mnemosaic.models.chains import Chain, ChainState, Link
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.daily import DailyTry
from mnemosaic.models.guests import FormerGuest
from mnemosaic.models.honours import Awarded, MonthExclusion, MonthPlace, MonthScore, Movement
from mnemosaic.models.inbox import Notice
from mnemosaic.models.invitations import Duel, Invitation, Loop, Offer
from mnemosaic.models.matches import Contender
from mnemosaic.models.moderation import Report
from mnemosaic.models.players import Player
from mnemosaic.models.relays import Runner
from mnemosaic.models.rooms import Place
from mnemosaic.models.turns import OPEN_STATES, Turn
from mnemosaic.rules.mosaic.variants import VARIANTS
from mnemosaic.services import subscriptions
from mnemosaic.services.mail import addresses
from mnemosaic.services.privacy import blocked_logins

Record = dict[str, Any]
_ROWS_AT_ONCE = 500
_encode = json.JSONEncoder(default=lambda moment: moment.isoformat()).encode


def export(player: Player) -> Record:
    parts = _parts(player).items()
    return {name: list(part) if isinstance(part, Iterator) else part for name, part in parts}


def as_json(player: Player) -> bytes:
    """A record to a line. Rows are read as they are written, so only the text is ever held."""
    text = BytesIO()
    for number, (name, part) in enumerate(_parts(player).items()):
        text.write(f'{"," if number else "{"}\n"{name}": '.encode())
        if isinstance(part, Iterator):
            text.write(b"[")
            for line, record in enumerate(part):
                text.write(f"{',' if line else ''}\n {_encode(record)}".encode())
            text.write(b"]")
        else:
            text.write(_encode(part).encode())
    text.write(b"\n}\n")
    return text.getvalue()


def _parts(player: Player) -> Record:
    account = _pick(
        player,
        "id login nickname email wants_reminders shows_initials credits created_at "
        "former_login barred_names language",
    )
    return {
        "account": account | {"unconfirmed_email": addresses.unproved(player)},
        "blocked": blocked_logins(player),
        "turns": _turns(player),
        "rooms": _rows(Place, "room_id name has_declined ballot", player_id=player.id),
        "matches": _rows(Contender, "match_id name score rank titles", player_id=player.id),
        "loops": _invitations(Loop, player, "length"),
        "duels": _invitations(Duel, player, "stake winner_id"),
        "offers": _rows(Offer, "game level_number variant_name stake length", sender_id=player.id),
        "former_guests": _rows(FormerGuest, "guest_id is_merged", heir_id=player.id),
        "daily": _rows(DailyTry, "day fidelity streak", player_id=player.id),
        "relays": _rows(Runner, "relay_id team", player_id=player.id),
        "months": _rows(MonthScore, "month links points", player_id=player.id),
        "months_left_out": _rows(MonthExclusion, "month", player_id=player.id),
        "places": _rows(MonthPlace, "month rank paid_place credits", player_id=player.id),
        "awards": _rows(Awarded, "award chain_id created_at", player_id=player.id),
        "credits": _credits(player),
        "inbox": _inbox(player),
        "push": [_pick(each, "endpoint system created_at") for each in subscriptions.of(player)],
        "chat": _rows(ChatLine, "name text created_at", player_id=player.id),
        "reports": _rows(Report, "kind text created_at", reporter_id=player.id),
    }


def _turns(player: Player) -> Iterator[Record]:
    """A copy in a waiting chain is withheld: it would be the answer to a recall."""
    fields = "mode level_number variant_name task_name state chain_id position ended_at"
    of_turn, of_link = "answer_text fidelity flag is_saboteur points", "fidelity points flag ballot"
    has_a_vote = Chain.variant_name.in_([v.name for v in VARIANTS.values() if v.has_saboteur])
    is_secret = (Chain.state == ChainState.WAITING) | (has_a_vote & Chain.verdict.is_(None))
    has_ended = Turn.shown_at.is_not(None) & Turn.state.not_in(OPEN_STATES)
    is_told = has_ended & (Turn.chain_id.is_(None) | ~is_secret)
    is_its_link = (Link.chain_id == Turn.chain_id) & (Link.position == Turn.position)
    columns = *_columns(Turn, f"{fields} {of_turn}"), *_columns(Link, of_link)
    theirs = (
        select(is_told, Link.player_id, *columns)
        .select_from(Turn)
        .outerjoin(Chain, Chain.id == Turn.chain_id)
        .outerjoin(Link, is_its_link)
        .where(Turn.player_id == player.id)
        .order_by(Turn.id)
    )
    always, once_told = _keys(fields), _keys(f"{fields} {of_turn}")
    # A link's figures come last, and so replace its turn's.
    with_link, own_id = once_told + _keys(of_link), player.id
    for told, linked_by, *values in _read(theirs):
        keys = always if not told else with_link if linked_by == own_id else once_told
        yield dict(zip(keys, values, strict=False))


def _credits(player: Player) -> Iterator[Record]:
    for line in _rows(Movement, "amount balance cause created_at", player_id=player.id):
        line["reason"] = reasons.words(line.pop("cause"))
        yield line


def _inbox(player: Player) -> Iterator[Record]:
    for notice in _rows(Notice, "kind topic created_at", player_id=player.id):
        notice["about"] = topics.words(notice["kind"], notice.pop("topic"))
        yield notice


def _invitations(table: type[Invitation], player: Player, extra: str) -> Iterator[Record]:
    fields = f"id state level_number variant_name created_at {extra}"
    yield from _rows(table, fields, sender_id=player.id)
    yield from _rows(table, fields, recipient_id=player.id)


def _rows(table: type[Base], fields: str, **whose: int) -> Iterator[Record]:
    keys = _keys(fields)
    for row in _read(select(*_columns(table, fields)).filter_by(**whose)):
        yield dict(zip(keys, row, strict=True))


def _read(query: Executable) -> Iterable[Sequence[Any]]:
    return db.session.execute(query, execution_options={"yield_per": _ROWS_AT_ONCE})


def _columns(table: type[Base], fields: str) -> list[Any]:
    return [getattr(table, name) for name in fields.split()]


def _pick(row: Base, fields: str) -> Record:
    return dict(zip(_keys(fields), (getattr(row, name) for name in fields.split()), strict=True))


def _keys(fields: str) -> list[str]:
    return [re.sub("_(name|number|text)$", "", name) for name in fields.split()]
