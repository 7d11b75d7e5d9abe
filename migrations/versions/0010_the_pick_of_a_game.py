"""Whether the host has picked the next game, even if it is the last one again"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column(
        "lobbies", sa.Column("picked_after", sa.Integer(), nullable=False, server_default="0")
    )
