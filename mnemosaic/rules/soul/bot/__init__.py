"""The house at this game. It works from its own view alone, as a person would."""
