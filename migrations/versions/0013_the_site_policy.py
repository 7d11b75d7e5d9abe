"""What the operator chooses for the site, and a host for a class"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "site",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("choices", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_site")),
    )
    for name in ("made_up_names", "is_chat_off"):
        op.add_column(
            "lobbies", sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
