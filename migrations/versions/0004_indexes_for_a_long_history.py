"""Indexes for a long history"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    with op.batch_alter_table("chains", schema=None) as batch_op:
        batch_op.create_index(
            "ix_chains_gallery_variant",
            ["state", "is_public", "variant", "revealed_at", "id"],
            unique=False,
        )

    with op.batch_alter_table("month_scores", schema=None) as batch_op:
        batch_op.add_column(sa.Column("average", sa.Double(), nullable=True))
        batch_op.create_index(
            "ix_month_scores_ranking", ["month", "average", "player_id"], unique=False
        )

    with op.batch_alter_table("players", schema=None) as batch_op:
        batch_op.create_index(
            "ix_players_unranked",
            ["id"],
            unique=False,
            sqlite_where=sa.text("blocked_at IS NOT NULL OR closed_at IS NOT NULL"),
            postgresql_where=sa.text("blocked_at IS NOT NULL OR closed_at IS NOT NULL"),
        )
    op.execute("UPDATE month_scores SET average = CAST(points AS FLOAT) / links WHERE links >= 8")
