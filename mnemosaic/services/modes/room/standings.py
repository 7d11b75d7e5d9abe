"""Who did best in a room. It is worked out on reading, since a turn may be excused late."""

from dataclasses import dataclass
from fractions import Fraction

from mnemosaic.models.chains import LinkRecord
from mnemosaic.models.players import PlayerRecord
from mnemosaic.models.rooms import PlaceRecord, RoomRecord
from mnemosaic.rules.mosaic.fidelity import divide_half_up
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.rules.mosaic.saboteur import Verdict
from mnemosaic.rules.night import Finisher
from mnemosaic.services import decency
from mnemosaic.services.modes import excuses
from mnemosaic.services.modes.room import table


@dataclass(frozen=True)
class Standing:
    name: str
    is_yours: bool
    is_house: bool
    rank: int | None
    """None for the house, the saboteur, and a player whom no mosaic reached."""
    average: int
    average_fidelity: int
    starting_chain: int
    is_level: bool
    """With another player on points, so that the starting chains decide."""
    missed: int
    excused: int = 0
    is_saboteur: bool = False
    player_id: int | None = None
    emblem: int = 0
    has_escaped: bool = False
    has_score: bool = True

    @property
    def finisher(self) -> Finisher:
        who = self.player_id, self.name, self.emblem
        return Finisher(*who, self.rank, self.average, has_escaped=self.has_escaped)


def standings_of(room: RoomRecord, kept: list[int], viewer: PlayerRecord | None) -> list[Standing]:
    """`kept` is the final fidelity of each chain."""
    left_out = excuses.links_left_out(room.chains)
    scored = {p: [k for k in table.links_of(room, p) if k.task.is_scored] for p in room.places}
    own = table.own_place(room, viewer)
    counted = {
        place: [k for k in links if (k.chain_id, k.position) not in left_out]
        for place, links in scored.items()
    }
    scores = {
        place.number: rules.Score(_average(links, place, "points"), kept[place.number])
        for place, links in counted.items()
        if links and place.player_id is not None and place.number != room.saboteur_number
    }
    ranks, averages = rules.ranks(scores), [score.average for score in scores.values()]
    standings = [
        Standing(
            name=decency.shown(place.name),
            is_yours=place is own,
            is_house=place.player_id is None,
            rank=ranks.get(place.number),
            average=_rounded(_average(links, place, "points")),
            average_fidelity=_rounded(_average(links, place, "fidelity")),
            starting_chain=kept[place.number],
            is_level=place.number in scores and averages.count(scores[place.number].average) > 1,
            missed=sum(_is_missed(link, place) for link in links),
            excused=len(scored[place]) - len(links),
            is_saboteur=place.number == room.saboteur_number,
            player_id=place.player_id,
            emblem=place.emblem,
            has_score=bool(links),
            has_escaped=place.number == room.saboteur_number and room.verdict is Verdict.ESCAPED,
        )
        for place, links in counted.items()
    ]
    return sorted(standings, key=lambda standing: standing.rank or room.size + 1)


def _average(links: list[LinkRecord], place: PlaceRecord, figure: str) -> Fraction:
    """A missed link counts 0, unless it is a last description, which could have had no score.

    A description that no person rebuilt does not count, and one that an admin hid counts 0.
    """
    links = [
        link for link in links if not (link.description and link.position == link.chain.length)
    ]
    values = [
        0 if link.is_hidden or _is_missed(link, place) else getattr(link, figure) for link in links
    ]
    return rules.average([value for value in values if value is not None])


def _is_missed(link: LinkRecord, place: PlaceRecord) -> bool:
    return link.player_id is None and place.player_id is not None


def _rounded(average: Fraction) -> int:
    return divide_half_up(average.numerator, average.denominator)
