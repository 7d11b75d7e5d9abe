"""Training: unlimited, and counted nowhere."""

from datetime import timedelta

READY_TIME = timedelta(hours=1)
"""Nobody waits for a training turn. This only ends those that were walked away from."""
