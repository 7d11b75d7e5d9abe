"""The source of every draw. It has no seed to guess."""

import secrets
from random import Random, SystemRandom

rng: Random = SystemRandom()


def new_nonce() -> str:
    """Names one showing of a form, so that sending it twice can be told from sending another."""
    return secrets.token_urlsafe(9)
