from datetime import UTC, datetime, timedelta

import pytest

from mnemosaic.rules.mosaic.tasks import COPY, FLASH
from mnemosaic.rules.mosaic.timing import Timing


def at(seconds):
    return (
        None if seconds is None else datetime(2030, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)
    )


@pytest.mark.parametrize(
    ("task", "hidden", "deadline"),
    [(COPY, 1, 91), (COPY, 6, 96), (COPY, 30, 98), (COPY, None, 98), (FLASH, None, 95)],
)
def test_the_90_seconds_start_at_the_report_or_3_seconds_after_the_display(task, hidden, deadline):
    timing = Timing(task, at(0), at(hidden))
    assert timing.deadline == at(deadline)
    assert timing.closes_at == at(deadline + 3)


@pytest.mark.parametrize(
    ("hidden", "sent", "cells", "flag"),
    [
        (2, 2.999, 1, "too_fast"),
        (2, 3, 8, None),
        (2, 3.439, 12, "too_fast"),
        (2, 3.44, 12, None),
        (7, 7.1, 12, None),  # Counted from the end of the display, which came first.
        (8, 20, 12, None),
        (8.001, 20, 12, "too_long"),
        (None, 20, 12, "too_long"),
    ],
)
def test_flags(hidden, sent, cells, flag):
    assert Timing(COPY, at(0), at(hidden)).flag(at(sent), cells) == flag
