"""What can be written against this checkout, and the shapes in which it stores a match.

At a release, run `python -m tests.released.surface NAME`, which keeps it as NAME.json.gz.
"""

import ast
import gzip
import json
import re
import sys
import tempfile
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

import click

import mnemosaic
from mnemosaic.app import create_app
from mnemosaic.cli import main
from mnemosaic.config import load_settings
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.pathcat.bot.mood import Mood
from mnemosaic.rules.soul.bot.mind import Mind

PACKAGE = Path(mnemosaic.__file__).parent
BOT_MEMORIES = {"soul": [Mind], "pathcat": [Mood]}


def surface():
    sources = {str(path.relative_to(PACKAGE)): path.read_text() for path in PACKAGE.rglob("*.py")}
    return {
        "modules": {name: without_bodies(text) for name, text in sorted(sources.items())},
        "routes": routes(),
        "commands": {name: parameters(command) for name, command in main.commands.items()},
        "settings": settings("".join(sources.values())),
        "games": {name: stored_by(game) for name, game in GAMES.items()},
    }


def without_bodies(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name != "__init__":
            node.body = [ast.Pass()]
    return ast.unparse(tree)


def settings(source):
    """Those that the source spells out, and those that a site with mail asks for."""
    names = set(re.findall(r'"(MNEMOSAIC_\w+)"', source))

    class Watched(dict):
        def get(self, name, default=None):
            names.add(name)
            return super().get(name, default)

    with tempfile.TemporaryDirectory() as folder:
        mail = {"SMTP_URL": "smtp://host", "MAIL_FROM": "a@example.org", "BASE_URL": "http://host"}
        env = {f"MNEMOSAIC_{name}": value for name, value in (mail | {"DATA_DIR": folder}).items()}
        load_settings(None, Watched(env))
    return sorted(name for name in names if name.startswith("MNEMOSAIC_"))


def routes():
    with tempfile.TemporaryDirectory() as folder:
        rules = create_app(load_settings(Path(folder), {})).url_map.iter_rules()
        return sorted(f"{method} {rule}" for rule in rules for method in rule.methods - {"OPTIONS"})


def parameters(command):
    """By flag, or for an argument by its place."""
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    return {
        name: {
            "is_required": each.required,
            "is_flag": getattr(each, "is_flag", False),
            "choices": list(getattr(each.type, "choices", [])),
        }
        for each in command.params
        for name in ([f"argument {arguments.index(each) + 1}"] if each in arguments else each.opts)
    }


def stored_by(game):
    state = game.start(1, game.sizes[0], game.read_settings({}))
    kinds = [type(state), *BOT_MEMORIES.get(game.name, [])]
    return {"version": game.version, "shapes": [shape(kind) for kind in kinds]}


def shape(kind, within=()):
    """As rules/storage.py sees a type. The names of classes play no part in it."""
    if kind in within:
        return {"is": "itself"}
    if is_dataclass(kind):
        hints, within = get_type_hints(kind), (*within, kind)
        each = [
            {
                "name": field.name,
                "has_default": not (field.default is field.default_factory is MISSING),
                "shape": shape(hints[field.name], within),
            }
            for field in fields(kind)
        ]
        return {"is": "record", "fields": each}
    if isinstance(kind, type) and issubclass(kind, Enum):
        return {"is": "enum", "values": [member.value for member in kind]}
    if get_args(kind):
        name = "tuple" if get_origin(kind) is tuple else "optional"
        return {"is": name, "of": shape(get_args(kind)[0], within)}
    return {"is": kind.__name__}


if __name__ == "__main__":
    with Path(__file__).with_name(f"{sys.argv[1]}.json.gz").open("xb") as snapshot:
        snapshot.write(gzip.compress(json.dumps(surface()).encode(), mtime=0))
