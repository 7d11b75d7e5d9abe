"""A room: a game of Mnemosaic played at the same time, in a lobby."""
