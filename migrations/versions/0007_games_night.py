"""One lobby for four games: the night's score, emblems, holds and the show"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    def add(table: str, name: str, kind: sa.types.TypeEngine, default: object = None) -> None:
        op.add_column(
            table, sa.Column(name, kind, nullable=default is None, server_default=default)
        )

    add("lobbies", "door", sa.Text(), "r")
    for name in ("played", "reactions"):
        add("lobbies", name, sa.JSON(), "[]")
    for name in ("shelved", "night"):
        add("lobbies", name, sa.JSON(), "{}")
    for name in ("emblem", "last_played", "skipped_show"):
        add("seats", name, sa.Integer(), "0")
    add("seats", "only_hosts", sa.Boolean(), sa.false())
    for name in ("is_held", "is_relaxed"):
        add("rooms", name, sa.Boolean(), sa.false())
    add("rooms", "show_step", sa.Integer())
    for name in ("show_moves_at", "show_led_at", "vote_opened_at"):
        add("rooms", name, sa.DateTime())

    op.execute("UPDATE lobbies SET door = 'm' WHERE game <> 'room'")
    op.execute(
        "UPDATE seats SET emblem = (SELECT count(*) FROM seats AS earlier"
        " WHERE earlier.lobby_id = seats.lobby_id AND earlier.id < seats.id)"
    )
    op.execute(
        "UPDATE seats SET last_played = (SELECT launches FROM lobbies WHERE id = lobby_id)"
        " WHERE state = 'seated'"
    )
    op.execute("UPDATE chat_lines SET channel = 'lobby-0' WHERE channel LIKE 'lobby-%'")
    for table in ("places", "contenders"):
        add(table, "emblem", sa.Integer(), "0")
        op.execute(
            f"UPDATE {table} SET emblem ="
            " coalesce((SELECT emblem FROM seats WHERE seats.id = seat_id), number)"
        )
    lobbies = sa.table(
        "lobbies", sa.column("game"), sa.column("launches"), sa.column("played", sa.JSON())
    )
    kinds = sa.select(lobbies.c.game, lobbies.c.launches).distinct()
    for game, launches in op.get_bind().execute(kinds).all():
        alike = lobbies.update().where(lobbies.c.game == game, lobbies.c.launches == launches)
        op.get_bind().execute(alike.values(played=[game] * launches))
