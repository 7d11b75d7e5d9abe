"""The clock of a turn, from the moment its mosaic is served."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from mnemosaic.rules.mosaic.tasks import Task

REPORT_ALLOWANCE = timedelta(seconds=3)
"""How late the phone may report that it has hidden the mosaic."""
GRACE = timedelta(seconds=3)
"""After the deadline, for a copy that is still on its way."""
LOSS_REPORT_TIME = timedelta(hours=24)
"""After the deadline, for a phone to say that the mosaic never arrived."""
FASTEST_INPUT = timedelta(seconds=1)
FASTEST_CELL = timedelta(milliseconds=120)
RESULT_TIME = timedelta(minutes=10)
"""How long the side-by-side stays open. Any longer, and it would answer a recall."""


class Flag(StrEnum):
    TOO_FAST = "too_fast"
    TOO_LONG = "too_long"
    LINKED = "linked"


@dataclass(frozen=True)
class Timing:
    task: Task
    shown_at: datetime
    hidden_at: datetime | None = None
    hurried_to: datetime | None = None

    @property
    def display_ends_at(self) -> datetime:
        return self.shown_at + self.task.display_time

    @property
    def deadline(self) -> datetime:
        usual = self._hidden_by(self.display_ends_at + REPORT_ALLOWANCE) + self.task.input_time
        return min(usual, self.hurried_to or usual)

    @property
    def closes_at(self) -> datetime:
        return self.deadline + GRACE

    def display_left(self, now: datetime) -> timedelta:
        return timedelta(0) if self.hidden_at else max(self.display_ends_at - now, timedelta(0))

    def flag(self, sent_at: datetime, painted_cells: int) -> Flag | None:
        input_time = sent_at - self._hidden_by(self.display_ends_at)
        if input_time < max(FASTEST_INPUT, painted_cells * FASTEST_CELL):
            return Flag.TOO_FAST
        if (self.hidden_at or sent_at) > self.display_ends_at + REPORT_ALLOWANCE:
            return Flag.TOO_LONG
        return None

    def _hidden_by(self, latest: datetime) -> datetime:
        return min(self.hidden_at or latest, latest)
