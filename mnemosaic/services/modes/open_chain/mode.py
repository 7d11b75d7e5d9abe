"""What a turn does to a public or private chain, and when that chain is revealed."""

from mnemosaic import clock
from mnemosaic.models import records
from mnemosaic.models.chains import Chain, ChainRecord, ChainState
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.modes.open_chain import LIFETIME, SHORTEST
from mnemosaic.services import timers
from mnemosaic.services.chains import links, views
from mnemosaic.services.honours import awards
from mnemosaic.services.modes.open_chain import recall, vote
from mnemosaic.services.notifications import notify
from mnemosaic.services.transaction import lock
from mnemosaic.services.turns.mode import Mode, Setting


def reveal_if_due(chain_id: int) -> None:
    """The job of a chain's timer."""
    chain = lock(records.get_one(ChainRecord, chain_id))
    # A turn begun in time may finish. Its end sets this timer again.
    if chain.state is ChainState.WAITING and views.progress(chain).is_due and not chain.is_reserved:
        links.reveal(chain, at_least=SHORTEST)
        if chain.code:  # Its link is already in chats, which may ask for a preview at any time.
            timers.schedule(TimerKind.PICTURES, chain.id, clock.now())
        recall.review_offer(chain)
        if not (chain.variant.has_saboteur and vote.open_vote(records.tracked(Chain, chain))):
            awards.conclude(chain)
            notify(chain.player_ids, NoticeKind.REVEALED, chain.id, chain.label)


def _turn_ended(turn: Turn) -> None:
    chain = links.chain_of(turn)
    chain.is_reserved = False
    if turn.state is TurnState.SENT:
        links.add_link(turn)
    if not chain.links:
        chain.state = ChainState.DISCARDED
        return
    is_complete = chain.link_count == chain.length
    chain.reveal_due_at = clock.now() if is_complete else chain.links[0].created_at + LIFETIME
    timers.schedule(TimerKind.REVEAL, chain.id, max(chain.reveal_due_at, clock.now()))
    recall.review_offer(chain)


def _setting(turn: Turn) -> Setting:
    chain = links.chain_of(turn)
    caption = _("link {number} of {total}", number=turn.position, total=chain.length)
    return Setting(caption, chain.code, may_decline=vote.may_decline(turn))


MODE = Mode(
    name="chain",
    takes_blank=False,
    lock=lambda turn: lock(links.chain_of(turn)),
    turn_ended=_turn_ended,
    setting=_setting,
    sequel=lambda turn: views.progress(links.chain_of(turn)),
)
