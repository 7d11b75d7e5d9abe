"""Duels: five shared mosaics between two members."""
