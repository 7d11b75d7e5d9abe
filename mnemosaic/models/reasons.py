"""Why credits moved. The ledger stores a cause and its numbers, such as "stake 7"."""

import re
from calendar import month_name
from datetime import datetime
from enum import StrEnum
from typing import Self

from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.month import Month, start_of


class Cause(StrEnum):
    WELCOME = "welcome"
    STAKE = "stake"
    REFUND = "refund"
    WIN = "win"
    """These three take the duel's id."""
    PRIZE = "prize"
    """It takes the month and the paid place, and in a notice the credits too."""

    def of(self, *numbers: int | None) -> str:
        return " ".join([self, *map(str, numbers)])


class Prize(str):
    """In English. `parts/prizes.html` words it for a reader, since CLDR names the month."""

    starts_at: datetime
    place: int
    credits: int

    @classmethod
    def won(cls, month: Month, place: int, credits: int = 0) -> Self:
        english = f"Memory of {start_of(month):%B %Y}, paid place {place}"
        prize = cls(f"{english}: {credits} credits" if credits else english)
        prize.starts_at, prize.place, prize.credits = start_of(month), place, credits
        return prize


_OLD_WELCOME = "Welcome to Mnemosaic"
_OLD_DUELS = {
    "Stake in duel": Cause.STAKE,
    "Stake back from duel": Cause.REFUND,
    "Won duel": Cause.WIN,
}
_OLD_PRIZE = re.compile(r"Memory of (\w+) (\d+), paid place (\d+)(?:: (\d+) credits)?")


def words(stored: str) -> str:
    """What names no cause is shown as it is."""
    match cause_of(stored).split():
        case [Cause.WELCOME]:
            return _("Welcome to Mnemosaic")
        case [Cause.STAKE, number]:
            return _("Stake in duel {number}", number=number)
        case [Cause.REFUND, number]:
            return _("Stake back from duel {number}", number=number)
        case [Cause.WIN, number]:
            return _("Won duel {number}", number=number)
        case [Cause.PRIZE, *numbers] if len(numbers) in (2, 3) and "".join(numbers).isdecimal():
            return Prize.won(*map(int, numbers))
    return stored


def cause_of(reason: str) -> str:
    """The first release stored English sentences. Anything else comes back as it is."""
    opening, number = reason.rpartition(" ")[::2]
    if opening in _OLD_DUELS:
        return f"{_OLD_DUELS[opening]} {number}"
    if (prize := _OLD_PRIZE.fullmatch(reason)) and prize[1] in month_name:
        month = 100 * int(prize[2]) + list(month_name).index(prize[1])
        return Cause.PRIZE.of(month, *(int(each) for each in prize.groups()[2:] if each))
    return Cause.WELCOME.of() if reason == _OLD_WELCOME else reason
