"""Relaxed turns, and chains that count for nothing"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for table, name in (("turns", "is_relaxed"), ("chains", "is_relaxed"), ("chains", "is_casual")):
        op.add_column(
            table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
