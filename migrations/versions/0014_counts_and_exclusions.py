"""Counts by day, the last backup, and accounts left out of a month"""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "day_counts",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("day", "name", name=op.f("pk_day_counts")),
    )
    op.create_table(
        "last_backup",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_last_backup")),
    )
    op.create_table(
        "month_exclusions",
        sa.Column("month", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
            name=op.f("fk_month_exclusions_player_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("month", "player_id", name=op.f("pk_month_exclusions")),
    )
    op.create_index(op.f("ix_players_created_at"), "players", ["created_at"])
    ended = sa.text("ended_at IS NOT NULL")
    for table in ("turns", "matches"):
        op.create_index(
            f"ix_{table}_ended", table, ["ended_at"], sqlite_where=ended, postgresql_where=ended
        )
