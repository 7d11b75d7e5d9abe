"""The saboteur of a chain: who is offered the role, and the vote that follows the reveal."""

from collections import Counter

from sqlalchemy import exists, select

from mnemosaic import clock
from mnemosaic.models import records
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic import saboteur as rules
from mnemosaic.rules.mosaic.tasks import RECALL
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import decency, inbox, timers
from mnemosaic.services.chains.unmasking import Ballot, Suspect, Tally, Unmasking
from mnemosaic.services.errors import Forbidden
from mnemosaic.services.honours import awards
from mnemosaic.services.notifications import notify
from mnemosaic.services.transaction import lock, transaction


def is_role_due(chain: Chain, player: Player) -> bool:
    """From its secret place on, each link is offered the role until one is sent with it."""
    place = chain.saboteur_place
    if place is None or chain.link_count + 1 < place or _sabotage(chain):
        return False
    declined = exists().where(Turn.chain == chain, Turn.player == player, Turn.has_declined)
    return not db.session.scalar(select(declined))


def may_decline(turn: Turn) -> bool:
    return turn.is_saboteur and turn.state is TurnState.ASSIGNED and turn.task is not RECALL


@transaction
def decline(turn: Turn) -> None:
    turn = records.tracked(Turn, turn)
    if turn.chain and turn.chain.saboteur_place:
        lock(turn.chain)
        if may_decline(lock(turn)):
            turn.is_saboteur, turn.has_declined = False, True


def open_vote(chain: Chain) -> bool:
    """At the reveal. Returns whether there is a vote."""
    human_links = sum(link.player_id is not None for link in chain.links)
    chain.verdict = rules.verdict_without_a_vote(bool(_sabotage(chain)), human_links)
    if chain.verdict is None:
        chain.vote_closes_at = due_at = clock.now() + rules.CHAIN_VOTE_TIME
        timers.schedule(TimerKind.VOTE, chain.id, due_at)
        notify(chain.player_ids, NoticeKind.VOTE, chain.id, chain.label, due_at=due_at)
    return chain.verdict is None


@transaction
def cast(chain: Chain, voter: Player, choice: int | None) -> None:
    own = _voters(lock(chain)).get(voter.id)
    if own is None:
        raise Forbidden(_("Only the players of a chain vote on it."))
    if not _is_open(chain):
        if own.ballot != choice:
            raise Refused(_("This chain has no open vote, so your ballot was not counted."))
        return
    if choice not in [suspect.choice for suspect in _suspects(chain, voter)]:
        raise Refused(_("Choose a link of another player: not your own, and not the house's."))
    own.ballot = choice
    inbox.withdraw(NoticeKind.VOTE, chain.id, voter.id)
    # The saboteur's too, or an open vote would clear whoever is last.
    if all(link.ballot for link in _voters(chain).values()):
        chain.vote_closes_at = clock.now()
        timers.schedule(TimerKind.VOTE, chain.id, chain.vote_closes_at)


def close_if_due(chain_id: int) -> None:
    """The job of a vote's timer."""
    chain = lock(db.session.get_one(Chain, chain_id))
    if chain.vote_closes_at and chain.verdict is None and not _is_open(chain):
        ballots = [link.ballot for link in _counted(chain) if link.ballot]
        chain.verdict = rules.verdict(ballots, [link.position for link in _sabotage(chain)])
        awards.conclude(chain)
        awards.honour_the_vote(chain, _sabotage(chain), (k.player_id for k in sleuths_of(chain)))
        inbox.withdraw(NoticeKind.VOTE, chain.id)
        notify(chain.player_ids, NoticeKind.VERDICT, chain.id, chain.label)


def ballot(chain: Chain, viewer: Player | None) -> Ballot | None:
    if chain.vote_closes_at is None or chain.verdict:
        return None
    own = _voters(chain).get(viewer.id) if viewer else None
    suspects = _suspects(chain, viewer) if viewer and own and _is_open(chain) else []
    time_left = chain.vote_closes_at - clock.now()
    return Ballot(suspects, own.ballot if own else None, chain.vote_closes_at, time_left)


def unmasking(chain: Chain) -> Unmasking | None:
    if chain.verdict is None or chain.saboteur_place is None:
        return None
    guilty = _sabotage(chain)
    innocent = [link for link in chain.links if link.player and not link.is_sabotage]
    votes = Counter(link.ballot for link in _counted(chain))
    tallies = [
        Tally(_label(group), sum(votes[link.position] for link in group), group is guilty)
        for group in sorted(filter(None, [guilty, *([link] for link in innocent)]), key=_first)
    ]
    sleuths = [decency.shown(link.name) for link in sleuths_of(chain)]
    name = decency.shown(guilty[0].name) if guilty else None
    return Unmasking(chain.verdict, name, tallies, sleuths, len(guilty) + len(innocent))


def sleuths_of(chain: Chain) -> list[Link]:
    if chain.verdict not in (rules.Verdict.UNMASKED, rules.Verdict.ESCAPED):
        return []
    guilty = [link.position for link in _sabotage(chain)]
    return [link for link in _counted(chain) if link.ballot in guilty]


def _label(links: list[Link]) -> str:
    positions = "+".join(str(link.position) for link in links)
    return _("{number}. {name}", number=positions, name=decency.shown(links[0].name))


def _first(group: list[Link]) -> int:
    return group[0].position


def _is_open(chain: Chain) -> bool:
    return chain.vote_closes_at is not None and clock.now() < chain.vote_closes_at


def _sabotage(chain: Chain) -> list[Link]:
    return [link for link in chain.links if link.is_sabotage]


def _voters(chain: Chain) -> dict[int, Link]:
    """Each player's first link, which holds their one ballot."""
    return {link.player_id: link for link in reversed(chain.links) if link.player_id}


def _counted(chain: Chain) -> list[Link]:
    return [link for link in reversed(_voters(chain).values()) if not link.is_sabotage]


def _suspects(chain: Chain, voter: Player) -> list[Suspect]:
    return [
        Suspect(link.position, _label([link]))
        for link in chain.links
        if link.player_id not in (None, voter.id)
    ]
