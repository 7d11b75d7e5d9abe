"""Sides and chat"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "chat_lines",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("lobby_id", sa.Integer(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("nonce", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["lobby_id"], ["lobbies.id"], name=op.f("fk_chat_lines_lobby_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_chat_lines_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chat_lines")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("chat_lines", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_chat_lines_lobby_id_channel_id"),
            ["lobby_id", "channel", "id"],
            unique=False,
        )
        batch_op.create_index(batch_op.f("ix_chat_lines_player_id"), ["player_id"], unique=False)

    with op.batch_alter_table("seats", schema=None) as batch_op:
        batch_op.add_column(sa.Column("side", sa.Text(), nullable=True))

    _take_the_chat_out_of_path_cat()


def _take_the_chat_out_of_path_cat() -> None:
    """Version 1 of its state held the last lines, and its log every one."""
    matches = sa.table(
        "matches",
        *map(sa.column, ("id", "game", "version", "lobby_id", "launch")),
        sa.column("state", sa.JSON),
    )
    moves = sa.table("moves", sa.column("match_id"), sa.column("action", sa.JSON))
    database = op.get_bind()
    keep_line = sa.text(
        "INSERT INTO chat_lines (lobby_id, channel, player_id, name, text, nonce, created_at) "
        "SELECT l.id, :channel, c.player_id, c.name, :text, '', l.created_at "
        "FROM contenders c JOIN players p ON p.id = c.player_id, lobbies l "
        "WHERE l.id = :lobby AND c.match_id = :match AND c.number = :seat AND p.closed_at IS NULL"
    )
    for match in database.execute(matches.select().where(matches.c.game == "pathcat")).all():
        state = dict(match.state)
        where = {"lobby": match.lobby_id, "match": match.id, "channel": f"table-{match.launch}"}
        for seat, text in state.pop("chat"):
            database.execute(keep_line, {**where, "seat": seat, "text": text})
        database.execute(
            matches.update().where(matches.c.id == match.id).values(state=state, version=2)
        )
    database.execute(moves.delete().where(moves.c.action["do"].as_string() == "say"))
