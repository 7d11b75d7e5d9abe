"""A saboteur's vote, as a voter sees it while it is open, and as everyone sees it afterwards."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from mnemosaic.rules.mosaic.saboteur import Verdict, verdict_without_a_vote


@dataclass(frozen=True)
class Suspect:
    choice: int
    name: str
    emblem: int | None = None


@dataclass(frozen=True)
class Ballot:
    """The same for the saboteur as for the others. It holds no count of any kind."""

    suspects: list[Suspect]
    """Empty for someone who has no vote."""
    chosen: int | None
    closes_at: datetime
    time_left: timedelta


@dataclass(frozen=True)
class Tally:
    name: str
    votes: int
    is_saboteur: bool
    emblem: int | None = None


@dataclass(frozen=True)
class Unmasking:
    verdict: Verdict
    saboteur: str | None
    tallies: list[Tally]
    sleuths: list[str]
    human_links: int

    @property
    def had_vote(self) -> bool:
        return verdict_without_a_vote(self.saboteur is not None, self.human_links) is None
