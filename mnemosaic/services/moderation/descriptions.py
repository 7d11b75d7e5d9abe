"""Taking a description, a title or a guess out of sight, and out of its author's score."""

from sqlalchemy import delete, select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainState, Link
from mnemosaic.models.honours import Awarded, ClosedMonth, MonthScore
from mnemosaic.models.turns import OPEN_STATES, Turn
from mnemosaic.rules.mosaic.awards import Award
from mnemosaic.rules.mosaic.month import FEWEST_LINKS, month_of
from mnemosaic.rules.mosaic.tasks import DESCRIBE
from mnemosaic.services.moderation import drawings
from mnemosaic.services.moderation.texts import HIDDEN
from mnemosaic.services.transaction import lock
from mnemosaic.services.turns.mode import MODES


def hide(link: Link) -> None:
    """If it has yet to be rebuilt, the house's text stands in. A rebuild keeps its own score."""
    _lock_its_game(link.chain)
    chain = link.chain
    drawings.refresh_its_room(chain)
    if link.is_hidden:
        return
    _withdraw_award(link)
    _withdraw_from_the_month(link)
    link.description, link.is_hidden, link.fidelity, link.points = HIDDEN, True, None, None
    is_next = chain.state is ChainState.WAITING and link.position == chain.link_count < chain.length
    link.has_stand_in = is_next and link.task_name == DESCRIBE.name
    if link.has_stand_in:
        reading = select(Turn).where(Turn.chain_id == chain.id, Turn.state.in_(OPEN_STATES))
        for turn in db.session.scalars(reading).all():
            lock(turn).has_new_clue = True


def _lock_its_game(chain: Chain) -> None:
    """As a Send does, so that the text is either rebuilt before this or after it."""
    if turn := db.session.scalar(select(Turn).filter_by(chain_id=chain.id).limit(1)):
        MODES[turn.mode].lock(turn)


def _withdraw_award(link: Link) -> None:
    """Unless another link of theirs, as in a loop, was as faithful."""
    others = [k for k in link.chain.links if k.player_id == link.player_id and k is not link]
    if link.fidelity is not None and all((k.fidelity or 0) < link.fidelity for k in others):
        theirs = {"chain_id": link.chain_id, "player_id": link.player_id}
        db.session.execute(delete(Awarded).filter_by(**theirs, award=Award.FAITHFUL_LINK))


def _withdraw_from_the_month(link: Link) -> None:
    """A description is counted at its reveal. A month that has closed is frozen."""
    if not (link.is_counted and link.chain.revealed_at):
        return
    month = month_of(link.chain.revealed_at)
    score = db.session.get(MonthScore, (month, link.player_id), with_for_update=True)
    if score is None or db.session.get(ClosedMonth, month) is not None:
        return
    link.is_counted = False
    score.links, score.points = score.links - 1, max(score.points - (link.points or 0), 0)
    if score.links >= FEWEST_LINKS:
        score.average = score.points / score.links
    elif score.links:
        score.average = score.eighth_link_at = None
    else:
        db.session.delete(score)
