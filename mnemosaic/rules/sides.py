"""Games whose seats are not all alike: who sits on which side."""

from collections.abc import Sequence
from dataclasses import dataclass

from mnemosaic.rules.messages import _

_TITLES = {"heaven": _("Heaven"), "hell": _("Hell")}


@dataclass(frozen=True)
class Side:
    name: str
    size: int
    hint: str
    is_veiled: bool = False
    """Whether, until the end, outsiders may not know who of its seats is a bot, there or gone."""

    @property
    def title(self) -> str:
        return _TITLES.get(self.name) or self.name.capitalize()


def deal(sides: Sequence[Side], wishes: Sequence[str | None]) -> list[Side]:
    """The earlier wish is met first. Everyone else fills the sides from the last one up."""
    free = [side for side in sides for _ in range(side.size)]
    granted: list[Side | None] = []
    for wish in wishes:
        granted.append(next((side for side in free if side.name == wish), None))
        if granted[-1]:
            free.remove(granted[-1])
    return [side or free.pop() for side in granted]


def side_at(sides: Sequence[Side], seat: int | None) -> Side | None:
    """A match numbers its seats side by side."""
    by_seat = [side for side in sides for _ in range(side.size)]
    return by_seat[seat] if by_seat and seat is not None else None
