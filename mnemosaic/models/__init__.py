"""The tables, a file per subject. Importing this package registers them all."""

from mnemosaic.models import chains, codes, inbox, lobbies, players, rooms, timers, turns

__all__ = ["chains", "codes", "inbox", "lobbies", "players", "rooms", "timers", "turns"]
