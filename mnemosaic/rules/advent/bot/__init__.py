"""The house's players. Each knows only its own seat's view."""
