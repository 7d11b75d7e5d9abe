"""The running order of a room's show, and its pace."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

HOST_IDLE = timedelta(seconds=20)
"""After the host's last Next, the show waits this long for another. It then runs by itself."""
LONGEST_BEFORE_A_VOTE = timedelta(minutes=2)
READING_TIME = timedelta(milliseconds=60)
"""For each character of a description, a title or a guess, on top of its step's own time."""
PERFECT, WILD = 1000, 600


class Scene(StrEnum):
    ORIGINAL = "original"
    LINK = "link"
    ENDS = "ends"
    """A chain's first grid against its last."""
    VOTE = "vote"
    VERDICT = "verdict"
    SUPERLATIVE = "superlative"
    PODIUM = "podium"


_SECONDS = {
    Scene.ORIGINAL: 2.5,
    Scene.LINK: 3,
    Scene.ENDS: 4,
    Scene.VOTE: 0,
    Scene.VERDICT: 9,
    Scene.SUPERLATIVE: 5,
    Scene.PODIUM: 8,
}


@dataclass(frozen=True)
class Step:
    scene: Scene
    chain: int = 0
    number: int = 0
    """Of a link, from 1, or of a superlative, from 0."""


def chain_steps(chains: Iterable[int], length: int, is_drawn: bool = False) -> list[Step]:
    """A drawing is both its chain's first link and its original."""
    scenes = [
        (Scene.ORIGINAL, int(is_drawn)),
        *((Scene.LINK, number) for number in range(1 + is_drawn, length + 1)),
        (Scene.ENDS, length),
    ]
    return [Step(scene, chain, number) for chain in chains for scene, number in scenes]


def closing_steps(has_saboteur: bool, superlatives: int) -> list[Step]:
    return [
        *([Step(Scene.VOTE), Step(Scene.VERDICT)] if has_saboteur else []),
        *(Step(Scene.SUPERLATIVE, number=number) for number in range(superlatives)),
        Step(Scene.PODIUM),
    ]


def duration(step: Step, description: str | None = None, fidelity: int | None = None) -> timedelta:
    """A copy in which nothing moved passes quickly, and one in which much did is dwelt on."""
    seconds = _SECONDS[step.scene]
    if step.scene is Scene.LINK and description is None and fidelity is not None:
        seconds += (fidelity < WILD) - (fidelity == PERFECT)
    return timedelta(seconds=seconds) + READING_TIME * len(description or "")
