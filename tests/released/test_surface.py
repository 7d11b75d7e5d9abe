"""What was written against a release keeps working."""

import copy
import gzip
import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from mnemosaic.rules import storage
from tests.released.breaks import breaks
from tests.released.surface import shape, surface

RELEASES = sorted(Path(__file__).parent.glob("*.json.gz"))
SMALL = {
    "modules": {"__init__.py": "def copy(grid, level=1): pass"},
    "routes": ["GET /train"],
    "commands": {"serve": {"--port": {"is_required": False, "is_flag": False, "choices": []}}},
    "settings": ["MNEMOSAIC_DATA_DIR"],
    "games": {},
}


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_no_name_route_command_setting_or_stored_shape_of_a_release_is_broken(release):
    assert list(breaks(json.loads(gzip.decompress(release.read_bytes())), surface())) == []


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("def copy(mosaic, level=1): pass", "mnemosaic.copy: Parameter was removed"),
        ("def copy(grid, level): pass", "mnemosaic.copy: Parameter is now required"),
        ("def paint(grid, level=1): pass", "mnemosaic.copy: Public object was removed"),
        ("def copy(grid, level=1, flip=False): pass", None),
    ],
)
def test_a_renamed_argument_is_a_break_and_an_added_one_is_not(source, found):
    assert next(breaks(SMALL, SMALL | {"modules": {"__init__.py": source}}), None) == found


def test_a_lost_route_setting_or_flag_is_a_break():
    now = copy.deepcopy(SMALL) | {"routes": ["GET /practise"], "settings": []}
    now["commands"]["serve"]["--listen"] = now["commands"]["serve"].pop("--port")
    now["commands"]["serve"]["--listen"]["is_required"] = True
    assert list(breaks(SMALL, now)) == [
        "GET /train is gone",
        "MNEMOSAIC_DATA_DIR is gone",
        "serve --port is gone",
        "serve now requires --listen",
    ]


@dataclass(frozen=True)
class Call:
    seat: int
    at: int


@dataclass(frozen=True)
class WithADefault(Call):
    is_late: bool = False


@dataclass(frozen=True)
class WithNone(Call):
    is_late: bool


@dataclass(frozen=True)
class Swapped:
    at: int
    seat: int


@dataclass(frozen=True)
class Retyped:
    seat: str
    at: int


def state_of(inner):
    return dataclass(frozen=True)(
        type("State", (), {"__annotations__": {"calls": tuple[inner, ...]}})
    )


@pytest.mark.parametrize("inner", [WithADefault, WithNone, Swapped, Retyped])
def test_only_a_last_field_with_a_default_needs_no_new_version(inner):
    def game(version, kind):
        return SMALL | {"games": {"soul": {"version": version, "shapes": [shape(state_of(kind))]}}}

    assert any(breaks(game(1, Call), game(1, inner))) == (inner is not WithADefault)
    assert not any(breaks(game(1, Call), game(2, inner)))


def test_a_stored_match_opens_once_an_inner_record_has_gained_a_field():
    stored = storage.dump(state_of(Call)((Call(1, 500),)))
    assert storage.load(state_of(WithADefault), stored).calls == (WithADefault(1, 500, False),)
    with pytest.raises(ValueError, match="longer"):
        storage.load(state_of(Call), {"calls": [[1, 500, True]]})
