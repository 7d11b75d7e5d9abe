"""What a bot remembers. It is drawn once a phase, so that asking again changes no answer."""

from dataclasses import dataclass
from random import Random

from mnemosaic.rules.pathcat.gaining import LONG, SHORT

TALKS_AFTER_MS = (300, 1200)
SETTLES_AFTER_MS = (1800, 2800)
"""Later than any bot's first word, so that most picks need no revising."""

BOLD = 0.06
SOCIABLE = 0.85
HONEST = 0.88


@dataclass(frozen=True)
class Mood:
    phase: int
    talks_at: int
    settles_at: int
    """When it picks and confirms."""
    is_bold: bool
    """Whether it proposes a pact even though a short move would do."""
    is_sociable: bool
    """Whether it goes along with other players' pledges."""
    is_honest: bool
    """Whether it keeps its own."""
    long_number: int
    short_numbers: tuple[int, ...]
    """In the order that it favours them."""
    calls: tuple[int, ...] = ()
    """The pledged numbers that need a pact, in the order that it first saw them."""
    has_talked: bool = False


def draw_mood(phase: int, now: int, rng: Random) -> Mood:
    return Mood(
        phase=phase,
        talks_at=now + rng.randint(*TALKS_AFTER_MS),
        settles_at=now + rng.randint(*SETTLES_AFTER_MS),
        is_bold=rng.random() < BOLD,
        is_sociable=rng.random() < SOCIABLE,
        is_honest=rng.random() < HONEST,
        long_number=rng.choice(LONG),
        short_numbers=tuple(rng.sample(SHORT, len(SHORT))),
    )
