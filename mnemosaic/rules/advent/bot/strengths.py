"""The limits that keep a bot to about what a person manages in a round."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Strength:
    vocabulary: int
    """A level of `dictionary.vocabulary`."""
    most_words: int
    """In a round."""
    ideas: int
    """In Hell, how many of the words in its hand it notices before it chooses one."""
    attention: int
    """In Heaven, how many objectives it puzzles over in a round."""
    insight: float
    """In Heaven, the chance that a family of rules occurs to it in a round."""


STRENGTHS = {
    1: Strength(vocabulary=1, most_words=1, ideas=1, attention=2, insight=0.4),
    2: Strength(vocabulary=2, most_words=2, ideas=2, attention=4, insight=0.55),
    3: Strength(vocabulary=3, most_words=3, ideas=12, attention=12, insight=0.9),
}
