"""Getting a turn in a public or private chain. A player holds one such turn at a time."""

from enum import StrEnum

from sqlalchemy import ColumnElement, exists, func, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainState
from mnemosaic.models.codes import CodeKind
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.players import Player
from mnemosaic.models.turns import OPEN_STATES, Turn, TurnState
from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.mosaic.combinations import LENGTHS
from mnemosaic.rules.mosaic.levels import LEVELS, Level
from mnemosaic.rules.mosaic.modes import open_chain as rules
from mnemosaic.rules.mosaic.tasks import RECALL, Task
from mnemosaic.rules.mosaic.variants import STANDARD, Variant
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import codes, inbox, policy, uptime
from mnemosaic.services.chains import links, lists, views
from mnemosaic.services.chance import rng
from mnemosaic.services.modes.open_chain import recall, vote
from mnemosaic.services.modes.open_chain.mode import MODE
from mnemosaic.services.transaction import lock, transaction
from mnemosaic.services.turns import dealing, lifecycle

_MOST_RELEASES = 20


class Standing(StrEnum):
    """Where a player stands with a chain."""

    FREE = "free"
    YOURS = "yours"
    RECALL = "recall"
    BUSY = "busy"
    PLAYED = "played"
    MISSED = "missed"
    EXCUSED = "excused"
    CLOSING = "closing"
    REVEALED = "revealed"
    DISCARDED = "discarded"


def play_a_link(player: Player, level: Level | None, variant: Variant | None) -> Turn:
    release_overdue()
    return _play_a_link(player, level, variant)


@transaction
def _play_a_link(player: Player, level: Level | None, variant: Variant | None) -> Turn:
    if turn := current_turn(lock(player)):
        return turn
    _require_public_chains()
    closest_to_its_deadline = (
        select(Chain)
        .where(Chain.state == ChainState.WAITING, Chain.is_public, ~Chain.is_reserved)
        .where(Chain.reveal_due_at > clock.now(), ~exists().where(_was_seen_by(player)))
        .where(Chain.link_count < Chain.length, *lists.matching(level, variant))
        .order_by(Chain.reveal_due_at, Chain.id)
        .limit(1)
        # Players who ask at the same instant each get a different chain, and none waits.
        .with_for_update(skip_locked=True, key_share=True)
    )
    if chain := db.session.scalar(closest_to_its_deadline):
        return _reserve(chain, player)
    if not openings_left(player):
        raise Refused(
            _("No chain is waiting for you right now. {reason}", reason=_NO_OPENINGS_LEFT)
        )
    return create(player, level or LEVELS[1], variant or STANDARD, is_public=True)


@transaction
def create(player: Player, level: Level, variant: Variant, *, is_public: bool) -> Turn:
    if turn := current_turn(lock(player)):
        return turn
    if is_public:
        _require_public_chains()
    if not openings_left(player):
        raise Refused(_NO_OPENINGS_LEFT)
    (length,) = LENGTHS[MODE.name][variant.name]
    chain = links.new_chain(MODE.name, level, variant, length)
    chain.saboteur_place = rng.randint(1, length) if variant.has_saboteur else None
    chain.opener_id, chain.is_public = player.id, is_public
    chain.code = None if is_public else codes.issue(CodeKind.CHAIN)
    return _reserve(chain, player)


def play_this(player: Player, chain: Chain) -> Turn | None:
    """A link of a chain that the player may open, or their recall of it.

    None if they can have neither now. Their `standing` says why.
    """
    release_overdue(chain)
    return _play_this(player, chain)


@transaction
def _play_this(player: Player, chain: Chain) -> Turn | None:
    if turn := current_turn(lock(player)):
        return turn
    where = standing(lock(chain), player)
    if where is Standing.RECALL:
        inbox.withdraw(NoticeKind.RECALL, chain.id)
        turn = _reserve(chain, player, RECALL)
        turn.is_saboteur = chain.links[-1].is_sabotage
        return turn
    return _reserve(chain, player) if where is Standing.FREE else None


def release_overdue(chain: Chain | None = None) -> None:
    """End the turns whose time has run out, whether or not a worker has come to them."""
    overdue = select(Turn).where(_holds_a_chain(), Turn.closes_at <= uptime.live_now())
    if chain:
        overdue = overdue.where(Turn.chain == chain)
    for turn in db.session.scalars(overdue.limit(_MOST_RELEASES)).all():
        transaction(lifecycle.catch_up)(turn, MODE)


def current_turn(player: Player) -> Turn | None:
    mine = select(Turn).where(Turn.player == player, _holds_a_chain())
    return db.session.scalar(mine.where(Turn.closes_at > uptime.live_now()))


def openings_left(player: Player | None) -> int:
    if player is None:
        return rules.OPENINGS_PER_DAY
    was_lost = exists().where(Turn.chain_id == Chain.id, Turn.position == 1, Turn.is_excused)
    today = select(func.count(), func.count().filter(was_lost)).where(
        Chain.opener_id == player.id,
        Chain.mode == MODE.name,
        Chain.created_at >= rules.start_of_day(clock.now()),
    )
    opened, lost = db.session.execute(today.select_from(Chain)).one()
    # With those of a guest whose history they added, they may have opened more than the most.
    return max(rules.OPENINGS_PER_DAY - opened + min(lost, rules.OPENINGS_GIVEN_BACK), 0)


def standing(chain: Chain, player: Player | None) -> Standing:
    if chain.state is not ChainState.WAITING:
        return Standing(chain.state)
    states = turn_states(chain, player) if player else set()
    if states.intersection(OPEN_STATES):
        return Standing.YOURS
    if views.progress(chain).is_due:
        return Standing.CLOSING
    if player and recall.offered_to(chain) == player.id:
        return Standing.BUSY if chain.is_reserved else Standing.RECALL
    if TurnState.SENT in states:
        return Standing.PLAYED
    if states:
        lost = exists().where(Turn.chain == chain, Turn.player == player, Turn.is_excused)
        return Standing.EXCUSED if db.session.scalar(select(lost)) else Standing.MISSED
    return Standing.BUSY if chain.is_reserved else Standing.FREE


def _require_public_chains() -> None:
    """Those in play when they are turned off go on, by friends' links and recalls."""
    if not policy.current().has_public_chains:
        raise Refused(_("This site has no public chains. Start a private one, and share its code."))


def _reserve(chain: Chain, player: Player, task: Task | None = None) -> Turn:
    chain.is_reserved = True
    turn = dealing.assign_link(player, MODE, chain, rules.READY_TIME, task)
    turn.is_saboteur = vote.is_role_due(chain, player)
    return turn


def turn_states(chain: Chain, player: Player) -> set[TurnState]:
    """A turn that lapsed before Ready showed nothing, and so does not count."""
    counts = Turn.shown_at.is_not(None) | (Turn.state == TurnState.ASSIGNED)
    states = select(Turn.state).where(Turn.chain == chain, Turn.player == player, counts)
    return set(db.session.scalars(states))


def _holds_a_chain() -> ColumnElement[bool]:
    return (Turn.mode == MODE.name) & Turn.state.in_(OPEN_STATES)


def _was_seen_by(player: Player) -> ColumnElement[bool]:
    return (Turn.chain_id == Chain.id) & (Turn.player_id == player.id) & Turn.shown_at.is_not(None)


_NO_OPENINGS_LEFT = ngettext(
    "You have opened {n} chain today, which is the most for one day. "
    "You can open more after midnight UTC, and train in the meantime.",
    "You have opened {n} chains today, which is the most for one day. "
    "You can open more after midnight UTC, and train in the meantime.",
    rules.OPENINGS_PER_DAY,
)
