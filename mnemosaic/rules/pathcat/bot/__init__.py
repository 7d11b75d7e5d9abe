"""The house at Path Cat. It knows only what its own view shows."""
