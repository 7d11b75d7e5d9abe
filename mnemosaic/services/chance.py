"""The source of every draw. It has no seed to guess."""

from random import Random, SystemRandom

rng: Random = SystemRandom()
