"""Guests who have logged in, and invitations by a link"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "former_guests",
        sa.Column("guest_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("heir_id", sa.Integer(), nullable=False),
        sa.Column("is_merged", sa.Boolean(), nullable=True),
        sa.Column("month", sa.Integer(), nullable=True),
        *(
            sa.ForeignKeyConstraint(
                [name], ["players.id"], name=op.f(f"fk_former_guests_{name}"), ondelete="CASCADE"
            )
            for name in ("guest_id", "heir_id")
        ),
        sa.PrimaryKeyConstraint("guest_id", name=op.f("pk_former_guests")),
    )
    op.create_index(op.f("ix_former_guests_heir_id"), "former_guests", ["heir_id"])
    op.create_table(
        "offers",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("sender_id", sa.Integer(), nullable=False),
        sa.Column("stake", sa.Integer(), nullable=True),
        sa.Column("length", sa.Integer(), nullable=True),
        sa.Column("game_id", sa.Integer(), nullable=True),
        sa.Column("closes_at", sa.DateTime(), nullable=False),
        sa.Column("nonce", sa.Text(), nullable=False),
        sa.Column("level", sa.Integer(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["sender_id"], ["players.id"], name=op.f("fk_offers_sender_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_offers")),
        sa.UniqueConstraint("key", name=op.f("uq_offers_key")),
    )
    op.create_index(op.f("ix_offers_closes_at"), "offers", ["closes_at"])
    op.create_index(op.f("ix_offers_sender_id"), "offers", ["sender_id"])
