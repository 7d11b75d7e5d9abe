"""Next-day recall: the offer to rebuild your own copy, when nobody has played after you."""

from datetime import datetime

from sqlalchemy import ColumnElement, exists, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainRecord, ChainState
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic.modes.open_chain import RECALL_AFTER, RECALL_FIDELITY
from mnemosaic.rules.mosaic.tasks import RECALL
from mnemosaic.services import inbox, timers
from mnemosaic.services.chains import views
from mnemosaic.services.notifications import notify
from mnemosaic.services.transaction import lock


def offered_to(chain: ChainRecord) -> int | None:
    """The player who may recall now. It goes by the clock, whether or not they have been told."""
    starts_at = _offer_starts_at(chain)
    return chain.links[-1].player_id if starts_at and starts_at <= clock.now() else None


def offer_if_due(chain_id: int) -> None:
    """The job of a recall's timer."""
    review_offer(lock(db.session.get_one(Chain, chain_id)))


def review_offer(chain: ChainRecord) -> None:
    """Bring the inbox and the timer into line with the chain."""
    if player_id := offered_to(chain):
        about, is_news = (chain.id, chain.label), not _has_a_recall_turn(chain)
        notify([player_id], NoticeKind.RECALL, *about, due_at=chain.reveal_due_at, is_news=is_news)
        return
    inbox.withdraw(NoticeKind.RECALL, chain.id)
    if starts_at := _offer_starts_at(chain):
        timers.schedule(TimerKind.RECALL, chain.id, starts_at)


def _offer_starts_at(chain: ChainRecord) -> datetime | None:
    if chain.state is not ChainState.WAITING or views.progress(chain).is_due:
        return None
    if not (chain.variant.has_recall and chain.links):
        return None
    last = chain.links[-1]
    if (last.fidelity or 0) < RECALL_FIDELITY or _was_tried(chain):
        return None
    return last.created_at + RECALL_AFTER


def _was_tried(chain: ChainRecord) -> bool:
    """Like any turn, a recall that was begun and left to lapse is not given again."""
    return _has_a_recall_turn(chain, Turn.shown_at.is_not(None))


def _has_a_recall_turn(chain: ChainRecord, *that: ColumnElement[bool]) -> bool:
    taken = exists().where(
        Turn.chain_id == chain.id,
        Turn.position == chain.link_count + 1,
        Turn.task_name == RECALL.name,
        *that,
    )
    return bool(db.session.scalar(select(taken)))
