"""The views. Each parses its request, calls a service and answers."""

from importlib import import_module
from pkgutil import iter_modules

from flask import Flask


def register(app: Flask) -> None:
    """Register the `bp` of each module here that has one."""
    for module in iter_modules(__path__, f"{__name__}."):
        if blueprint := getattr(import_module(module.name), "bp", None):
            app.register_blueprint(blueprint)
