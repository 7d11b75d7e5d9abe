"""Replaced names, hidden descriptions, and the end of an unconfirmed address"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

FLAGS = [("links", "is_hidden"), ("links", "has_stand_in"), ("turns", "has_new_clue")]


def upgrade() -> None:
    op.add_column("players", sa.Column("former_login", sa.Text(), nullable=True))
    op.create_index(op.f("ix_players_former_login"), "players", ["former_login"], unique=True)
    op.add_column(
        "players", sa.Column("barred_names", sa.JSON(), nullable=False, server_default="[]")
    )
    for table, name in FLAGS:
        op.add_column(
            table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    with op.batch_alter_table("reports") as reports:
        reports.drop_constraint(op.f("uq_reports_kind_subject_reporter_id"), type_="unique")
        reports.create_unique_constraint(
            op.f("uq_reports_kind_subject_reporter_id_text"),
            ["kind", "subject", "reporter_id", "text"],
        )
    _catch_up()


def _catch_up() -> None:
    """With what was hidden, and the links that were mailed, before this."""
    op.execute("UPDATE links SET is_hidden = TRUE WHERE description = '(hidden by an admin)'")
    op.execute(
        "UPDATE links SET has_stand_in = TRUE WHERE is_hidden AND task = 'describe' AND EXISTS ("
        "SELECT 1 FROM chains WHERE chains.id = links.chain_id AND chains.state = 'waiting' "
        "AND chains.link_count = links.position AND chains.length > links.position)"
    )
    op.execute(
        "INSERT INTO timers (kind, subject, due_at, claimable_at, revision, failures) "
        "SELECT 'address', player_id, min(expires_at), min(expires_at), 0, 0 "
        "FROM tokens WHERE purpose = 'verify' GROUP BY player_id"
    )
