"""The one turn. Modes decide who plays it and what follows; tasks decide what it asks."""
