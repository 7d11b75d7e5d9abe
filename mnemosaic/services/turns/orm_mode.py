"""A mode whose functions take the ORM's row of a turn. Every mode but the room's is one."""

from collections.abc import Callable
from typing import TypeVar

from mnemosaic.models import records
from mnemosaic.models.turns import Turn, TurnRecord
from mnemosaic.services.turns.mode import Mode, Setting

T = TypeVar("T")


def orm_mode(
    *,
    name: str,
    takes_blank: bool,
    lock: Callable[[Turn], object],
    turn_ended: Callable[[Turn], None],
    setting: Callable[[Turn], Setting],
    sequel: Callable[[Turn], object],
    takes_draft: bool = True,
    excused_late: Callable[[Turn], None] = lambda turn: None,
) -> Mode:
    return Mode(
        name=name,
        takes_blank=takes_blank,
        lock=_given_the_row(lock),
        turn_ended=_changing_the_row(turn_ended),
        setting=_given_the_row(setting),
        sequel=_given_the_row(sequel),
        takes_draft=takes_draft,
        excused_late=_changing_the_row(excused_late),
    )


def _given_the_row(function: Callable[[Turn], T]) -> Callable[[TurnRecord], T]:
    return lambda turn: function(records.tracked(Turn, turn))


def _changing_the_row(function: Callable[[Turn], None]) -> Callable[[TurnRecord], None]:
    def call(turn: TurnRecord) -> None:
        function(row := records.tracked(Turn, turn))
        if row is not turn:
            records.read_again(turn)

    return call
