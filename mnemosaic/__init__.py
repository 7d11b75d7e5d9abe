"""Mnemosaic. This module imports nothing, so that the rules load without Flask."""
