"""A loop: two members who play the links of one chain in turn."""

from datetime import timedelta

TURN_TIME = timedelta(hours=24)
SHORTEST = 3
"""After a missed turn, the house completes a loop up to this many links."""
