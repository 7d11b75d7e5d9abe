"""Who has shown a sign of life since `presence` last wrote that down."""


class Sightings:
    """Adding to a set and popping from it are atomic, so threads share one without a lock."""

    def __init__(self) -> None:
        self._ids: set[int] = set()

    def note(self, row_id: int) -> None:
        self._ids.add(row_id)

    def note_all(self, row_ids: list[int]) -> None:
        self._ids.update(row_ids)

    def take(self) -> list[int]:
        return [self._ids.pop() for _ in range(len(self._ids))]


seats = Sightings()
painters = Sightings()
"""Players in a room's turn, whose page does not poll."""
starters = Sightings()
"""Those of them who have just tapped Ready."""
