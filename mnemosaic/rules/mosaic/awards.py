"""The five awards. They carry no credits."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.saboteur import Verdict

FAITHFUL_LINKS, FAITHFUL_FIDELITY = 4, 900
INTACT_HUMAN_LINKS, INTACT_FIDELITY = 5, 800
DRIFTED_FIDELITY = 850


class Award(StrEnum):
    FAITHFUL_LINK = "faithful_link"
    INTACT_CHAIN = "intact_chain"
    UNSUSPECTED_SABOTEUR = "unsuspected_saboteur"
    SLEUTH = "sleuth"
    RELAY_WON = "relay_won"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Award.FAITHFUL_LINK: _("Faithful link"),
    Award.INTACT_CHAIN: _("Intact chain"),
    Award.UNSUSPECTED_SABOTEUR: _("Unsuspected saboteur"),
    # Translators: an award for voting for the real saboteur.
    Award.SLEUTH: _("Sleuth"),
    Award.RELAY_WON: _("Relay won"),
}


@dataclass(frozen=True)
class Played:
    player: int | None
    """None for the house."""
    fidelity: int | None
    is_in_good_faith: bool
    """Neither flagged nor the saboteur's."""


def faithful_links(chain: Sequence[Played]) -> set[int]:
    """The players of the best links. In Words, a pair shares its fidelity and so wins together."""
    rivals = [(k.fidelity or 0, k.player) for k in chain if k.player and k.is_in_good_faith]
    best = max((fidelity for fidelity, player in rivals), default=0)
    if len(chain) < FAITHFUL_LINKS or best < FAITHFUL_FIDELITY:
        return set()
    return {player for fidelity, player in rivals if fidelity == best}


def intact_chain(chain: Sequence[Played], final_fidelity: int) -> set[int]:
    people = [link.player for link in chain if link.player]
    is_intact = len(people) >= INTACT_HUMAN_LINKS and final_fidelity >= INTACT_FIDELITY
    return set(people) if is_intact else set()


def is_unsuspected(verdict: Verdict | None, fidelities: Sequence[int]) -> bool:
    """A saboteur with several links is judged by their mean."""
    return verdict is Verdict.ESCAPED and sum(fidelities) <= DRIFTED_FIDELITY * len(fidelities)
