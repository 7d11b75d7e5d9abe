"""Public and private chains, which anyone may continue."""
