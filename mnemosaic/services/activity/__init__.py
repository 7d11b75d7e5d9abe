"""How much is played. It is counted afterwards, from the games, so no request pays for it."""
