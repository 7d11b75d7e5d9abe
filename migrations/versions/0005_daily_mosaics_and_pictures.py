"""Daily mosaics and pictures"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "dailies",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("mosaic", sa.Text(), nullable=False),
        sa.Column("copies", sa.Integer(), nullable=False),
        sa.Column("losses", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("day", name=op.f("pk_dailies")),
    )
    op.create_table(
        "pictures",
        sa.Column("chain_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("gif", sa.LargeBinary(), nullable=False),
        sa.Column("png", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["chain_id"], ["chains.id"], name=op.f("fk_pictures_chain_id")),
        sa.PrimaryKeyConstraint("chain_id", name=op.f("pk_pictures")),
    )
    op.create_table(
        "daily_tries",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("turn_id", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.Column("fidelity", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["day"], ["dailies.day"], name=op.f("fk_daily_tries_day")),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_daily_tries_player_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["turn_id"], ["turns.id"], name=op.f("fk_daily_tries_turn_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "day", name=op.f("pk_daily_tries")),
        sa.UniqueConstraint("turn_id", name=op.f("uq_daily_tries_turn_id")),
    )
    with op.batch_alter_table("daily_tries", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_daily_tries_day_fidelity"), ["day", "fidelity"], unique=False
        )
