"""Lost looks, numbered drafts and moved seats"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name in ("is_look_lost", "was_seen", "was_cut_off"):
        op.add_column(
            "turns", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column(
        "turns", sa.Column("draft_number", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column("seats", sa.Column("former_player_id", sa.Integer(), nullable=True))
