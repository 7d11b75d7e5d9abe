"""The one runner of the match games. It knows a game only as a `rules.match.Game`."""
