"""The tables, a file per subject. Importing this package registers them all."""

from mnemosaic.models import chains, codes, lobbies, players, rooms, timers, turns

__all__ = ["chains", "codes", "lobbies", "players", "rooms", "timers", "turns"]
