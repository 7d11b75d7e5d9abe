"""The views. Each parses its request, calls a service and answers."""

from flask import Flask

from mnemosaic.blueprints import (
    accounts,
    chains,
    gallery,
    home,
    lobbies,
    me,
    rooms,
    training,
    turns,
)


def register(app: Flask) -> None:
    for module in (accounts, chains, gallery, home, lobbies, me, rooms, training, turns):
        app.register_blueprint(module.bp)
