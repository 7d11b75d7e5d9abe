"""Rooms whose length is not their size, and chains that begin with a drawing"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    def add(table: str, name: str, kind: sa.types.TypeEngine, default: object = None) -> None:
        op.add_column(
            table, sa.Column(name, kind, nullable=default is None, server_default=default)
        )

    add("rooms", "length", sa.Integer(), "0")
    add("rooms", "is_party", sa.Boolean(), sa.false())
    for name in ("chosen_chains", "skipped_chains"):
        add("rooms", name, sa.JSON(), "[]")
    add("lobbies", "knocked_at", sa.DateTime())
    add("turns", "hurried_to", sa.DateTime())
    add("chains", "is_hidden", sa.Boolean(), sa.false())
    add("links", "picture", sa.Text())
    op.execute("UPDATE rooms SET length = (SELECT count(*) FROM places WHERE room_id = rooms.id)")
