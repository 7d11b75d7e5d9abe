"""Relays: two teams of members, each with a chain from the same original."""
