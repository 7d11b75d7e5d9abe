"""Taking a name from a player, inside a use case that holds their lock."""

from itertools import count

from sqlalchemy import select, union

from mnemosaic import languages
from mnemosaic.models.base import db
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.lobbies import Seat
from mnemosaic.models.matches import Contender
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Place
from mnemosaic.rules.namesakes import are_namesakes, spells
from mnemosaic.services import decency, logins, privacy
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.lobbies.door import seats_of
from mnemosaic.services.notifications import notify
from mnemosaic.services.transaction import lock


def replace(player: Player, name: str, action_id: int) -> None:
    """A made-up name stands wherever they go by this one. Their other names stay."""
    refresh_lobbies_of(player)
    player.bar(name)
    made_up = _made_up(player)
    offending = [each for each in _names_of(player) if are_namesakes(each, name)]
    for each in offending:
        privacy.rename_everywhere(player, made_up, only=each)
    if offending:
        notify([player.id], NoticeKind.NICKNAME_REPLACED, action_id, made_up)
    _replace_login(player, name, made_up, action_id)


def rename(player: Player, nickname: str, action_id: int) -> None:
    """To the admin's own choice, which is then no longer barred."""
    former = player.nickname
    player.bar(former)
    player.barred_names = [n for n in player.barred_names if not are_namesakes(n, nickname)]
    player.nickname = nickname
    notify([player.id], NoticeKind.NICKNAME_REPLACED, action_id, nickname)
    if not are_namesakes(former, nickname):
        _replace_login(player, former, _made_up(player), action_id)


def refresh_lobbies_of(player: Player) -> None:
    for seat in seats_of(player):
        stamps.touch(lock(seat.lobby))


def _names_of(player: Player) -> set[str]:
    tables = (Seat, Place, Contender, ChatLine)
    used = union(*(select(table.name).filter_by(player_id=player.id) for table in tables))
    return {player.nickname, *db.session.scalars(used)}


def _made_up(player: Player) -> str:
    """In English, whatever the admin reads, since it may also become a login."""
    with languages.reading(languages.get(languages.ENGLISH)):
        offers = iter(decency.suggest_nickname, None)
        return next(name for name in offers if not player.is_barred(name))


def _replace_login(player: Player, name: str, made_up: str, action_id: int) -> None:
    """Only the one that they chose. It still lets them in, since they may not be logged in now."""
    if player.login is None or player.former_login or not spells(player.login, name):
        return
    stem = made_up.lower().replace(" ", "-")
    numbered = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    login = next(each for each in numbered if logins.find_account(each) is None)
    player.former_login, player.login = player.login, login
    notify([player.id], NoticeKind.LOGIN_REPLACED, action_id, login)
