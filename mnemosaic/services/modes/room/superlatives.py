"""What a room's show singles out, once nothing in the room is secret."""

from dataclasses import dataclass
from enum import StrEnum

from mnemosaic.models.rooms import PlaceRecord, RoomRecord
from mnemosaic.services.modes.room import table

PERFECT = 1000


class Feat(StrEnum):
    BIGGEST_DRIFT = "drift"
    WILDEST_COPY = "wild"
    STEADIEST_HAND = "steady"


@dataclass(frozen=True)
class Superlative:
    feat: Feat
    places: list[PlaceRecord]
    fidelity: int
    chain: int = 0
    position: int = 0


def of(room: RoomRecord) -> list[Superlative]:
    room.load_links()
    kept = [chain.final_fidelity for chain in room.chains]
    fit = [number for number in room.running_order if number not in room.skipped_chains]
    found = []
    if fit:
        drifted = min(fit, key=kept.__getitem__)
        found = [Superlative(Feat.BIGGEST_DRIFT, [room.places[drifted]], kept[drifted], drifted)]
    scored = [
        (link.fidelity, chain, link.position, link.description is None)
        for chain in range(room.size)
        for link in room.chains[chain].links
        if link.player_id and link.fidelity is not None
    ]
    worst: dict[PlaceRecord, int] = {}
    for fidelity, chain, position, is_painted in sorted(scored):
        place = room.place_for(chain, position)
        worst.setdefault(place, fidelity)
        if is_painted and fidelity < PERFECT and chain in fit and len(found) == 1:
            found.append(Superlative(Feat.WILDEST_COPY, [place], fidelity, chain, position))
    for place in room.places:
        if not all(link.player_id for link in table.links_of(room, place)):
            worst.pop(place, None)
    if len(worst) > 1:
        best = max(worst.values())
        steadiest = [place for place in room.places if worst.get(place) == best]
        found.append(Superlative(Feat.STEADIEST_HAND, steadiest, best))
    return found
