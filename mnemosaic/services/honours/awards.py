"""Concluding a chain: once nothing in it is secret, its links count and its awards are given."""

from collections.abc import Iterable, Sequence

from sqlalchemy import bindparam, insert, select

from mnemosaic import clock
from mnemosaic.models.chains import Chain, ChainRecord, Link
from mnemosaic.models.honours import Awarded
from mnemosaic.models.players import Player
from mnemosaic.models.statements import Statement, is_among
from mnemosaic.rules.mosaic import awards as rules
from mnemosaic.rules.mosaic.awards import Award
from mnemosaic.services import decency
from mnemosaic.services.honours import month

Winners = list[tuple[Award, list[str]]]
_given = Statement(
    lambda: (
        select(Awarded.award, Player.id, Player.nickname)
        .join(Awarded.player)
        .where(is_among(Awarded.chain_id, "chains"))
        .order_by(Awarded.id)
    )
)
_give = Statement(
    lambda: insert(Awarded).values(
        {name: bindparam(name) for name in ("chain_id", "award", "player_id", "created_at")}
    )
)


def conclude(chain: ChainRecord) -> None:
    for link in chain.links:
        month.count(link)
    played = [rules.Played(k.player_id, k.fidelity, k.is_in_good_faith) for k in chain.links]
    give(Award.FAITHFUL_LINK, chain, rules.faithful_links(played))
    give(Award.INTACT_CHAIN, chain, rules.intact_chain(played, chain.final_fidelity))


def honour_the_vote(chain: Chain, sabotage: Sequence[Link], sleuths: Iterable[int | None]) -> None:
    """For a room, `chain` is its first and `sabotage` comes from all of them."""
    give(Award.SLEUTH, chain, sleuths)
    if rules.is_unsuspected(chain.verdict, [link.fidelity or 0 for link in sabotage]):
        give(Award.UNSUSPECTED_SABOTEUR, chain, [max(sabotage, key=_position).player_id])


def give(award: Award, chain: ChainRecord, player_ids: Iterable[int | None]) -> None:
    if chain.is_casual:
        return
    for player_id in sorted(filter(None, set(player_ids))):
        _give(chain_id=chain.id, award=award, player_id=player_id, created_at=clock.now())


def winners(chains: Sequence[ChainRecord], names: dict[int | None, str] | None = None) -> Winners:
    """`names` are those that players go by here, if not their nicknames."""
    given = _given(chains=[chain.id for chain in chains])
    by_award: dict[Award, dict[int, str]] = {award: {} for award in Award}
    for award, player_id, nickname in given:
        by_award[award][player_id] = decency.shown((names or {}).get(player_id, nickname))
    return [(award, list(people.values())) for award, people in by_award.items() if people]


def _position(link: Link) -> int:
    return link.position
