"""Which chain an address leads to, for whom."""

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainState
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn
from mnemosaic.rules.messages import _
from mnemosaic.services import codes, policy
from mnemosaic.services.errors import NotFound, UnknownCode
from mnemosaic.services.modes.open_chain.mode import MODE
from mnemosaic.services.modes.open_chain.reservations import turn_states


def find_own_private(code: str, player: Player | None) -> Chain | None:
    """A private chain in which this player has had a turn. Asking for it is no guess at a code."""
    if player is None or not code.isalpha():
        return None
    own = select(Chain).join(Turn).where(Chain.code == code.upper(), Turn.player == player)
    return db.session.scalar(own)


def find_private(typed_code: str) -> Chain:
    code = codes.look_up(typed_code)
    chain = db.session.scalar(select(Chain).where(Chain.code == code.letters))
    if chain is None:
        raise UnknownCode(_("{code} is not the code of a chain.", code=code.letters))
    return chain


def is_in_the_gallery(chain: Chain) -> bool:
    return chain.state is ChainState.REVEALED and chain.is_public and policy.current().has_gallery


def find_by_id(chain_id: int, viewer: Player | None) -> Chain:
    """A chain is its players' alone, unless it is in the gallery."""
    if chain := db.session.get(Chain, chain_id):
        is_player = viewer is not None and bool(turn_states(chain, viewer))
        if is_in_the_gallery(chain) or (is_player and chain.state is ChainState.REVEALED):
            return chain
        if is_player and chain.mode == MODE.name:
            return chain
    raise NotFound(_("There is no revealed chain at this address."))
