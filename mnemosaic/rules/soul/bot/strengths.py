"""How good the house is at remembering, reasoning and searching."""

from dataclasses import dataclass
from math import comb
from random import Random

from mnemosaic.rules.soul.criteria import Criteria, set_size


@dataclass(frozen=True)
class Strength:
    misreading: float
    """The chance of getting a criterion or a change wrong while it is on show."""
    forgetting: float
    """The chance, for each criterion, of losing or garbling it between two rounds."""
    insight: float
    """The chance, at each verdict, of working out from the calls what a criterion might be."""
    glance_ms: int
    """Scales the time that a search takes."""

    def search_ms(self, criteria: Criteria, runes: int, valid: int, rng: Random) -> int:
        """People prune rather than try every set, so rarity slows them only a little."""
        size = set_size(criteria)
        rarity: float = (comb(runes, size) / valid) ** 0.25
        glances = size * (1 + len(criteria) / 4) * rarity
        return int(self.glance_ms * glances * rng.uniform(0.5, 1.5))


STRENGTHS = {
    1: Strength(misreading=0.12, forgetting=0.06, insight=0.5, glance_ms=2600),
    2: Strength(misreading=0.06, forgetting=0.03, insight=0.7, glance_ms=1600),
    3: Strength(misreading=0.02, forgetting=0.01, insight=0.9, glance_ms=950),
}
