"""The lobby: seats, the host and presence. It knows a game only as a `LobbyGame`."""
