"""Use cases. Each one that writes is one transaction, and none sees a request."""

# Whichever service is imported, the modes and the games that it may call are then known.
from mnemosaic.services import catalogue as catalogue
