"""A party: a room whose chains are shorter than it is large."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from mnemosaic.rules.digits import in_ascii
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused

CHOICE = "party"
SIZES = range(3, 41)
LENGTHS = range(3, 9)
USUAL_LENGTH = 5
LAST_CALL = timedelta(seconds=20)
"""What the rest have left, at most, once four fifths have sent."""
MOST_SHOWN = 6


def is_chosen(typed: str | None) -> bool:
    """Reads the setting `size`, which is empty or missing for an ordinary room."""
    choice = (typed or "").strip().lower()
    if choice not in ("", CHOICE):
        raise Refused(_("Choose a size: Room or Party."))
    return choice == CHOICE


def parse_length(typed: str | None) -> int:
    choice = in_ascii(typed or "").strip() or str(USUAL_LENGTH)
    if choice not in map(str, LENGTHS):
        raise Refused(_("A party's chains have 3 to 8 links."))
    return int(choice)


def fifths_sent(sent: int, playing: int) -> int:
    """Of those who can still send. Sleepers would otherwise put four fifths out of reach."""
    return 5 * sent // (sent + playing) if sent else 0


def is_last_call(sent: int, playing: int) -> bool:
    return fifths_sent(sent, playing) >= 4


def chains_to_show(kept: Sequence[int], people: Sequence[Collection[int]]) -> list[int]:
    """By each chain's final fidelity and its people. The most drifted comes last."""
    by_drift = sorted(range(len(kept)), key=kept.__getitem__)
    drifted, *others, faithful = by_drift
    chosen = [faithful]
    seen = {*people[drifted], *people[faithful]}
    while others and len(chosen) < MOST_SHOWN - 1:
        freshest = max(others, key=lambda chain: len(set(people[chain]) - seen))
        others.remove(freshest)
        chosen.append(freshest)
        seen.update(people[freshest])
    return [*chosen, drifted]
