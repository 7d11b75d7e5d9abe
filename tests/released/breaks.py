"""The ways in which one surface breaks what was written against an earlier one."""

import tempfile
from pathlib import Path

import griffe


def breaks(old, new):
    yield from _of_python(old["modules"], new["modules"])
    for part in ("routes", "settings"):
        yield from (f"{name} is gone" for name in old[part] if name not in new[part])
    for name, parameters in old["commands"].items():
        yield from _of_a_command(name, parameters, new["commands"].get(name))
    for name, game in old["games"].items():
        now = new["games"].get(name)
        if now is None:
            yield f"{name} is gone"
        elif now["version"] == game["version"]:
            for before, after in zip(game["shapes"], now["shapes"], strict=False):
                yield from _of_a_shape(name, before, after)


def _of_python(old, new):
    for each in griffe.find_breaking_changes(_package(old), _package(new)):
        if each.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE:  # It may be corrected.
            yield f"{each.obj.path}: {each.kind.value}"


def _package(modules):
    with tempfile.TemporaryDirectory() as folder:
        for name, source in modules.items():
            path = Path(folder, "mnemosaic", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source)
        options = {"allow_inspection": False, "try_relative_path": False}
        return griffe.load("mnemosaic", search_paths=[folder], **options)


def _of_a_command(command, old, new):
    if new is None:
        yield f"{command} is gone"
        return
    for name, before in old.items():
        after = new.get(name)
        if after is None or after["is_flag"] != before["is_flag"]:
            yield f"{command} {name} is gone"
        elif after["choices"] and not set(before["choices"] or [None]) <= set(after["choices"]):
            yield f"{command} {name} takes fewer values"
    for name, after in new.items():
        if after["is_required"] and not old.get(name, {}).get("is_required"):
            yield f"{command} now requires {name}"


def _of_a_shape(where, old, new):
    """Without a new version, only a last field with a default or an enum's value may be added."""
    if old["is"] != new["is"] or not set(old.get("values", [])) <= set(new.get("values", [])):
        yield f"{where} has another type, and needs a new version"
    elif "of" in old:
        yield from _of_a_shape(where, old["of"], new["of"])
    elif "fields" in old:
        kept, added = new["fields"][: len(old["fields"])], new["fields"][len(old["fields"]) :]
        is_in_order = [each["name"] for each in kept] == [each["name"] for each in old["fields"]]
        if not (is_in_order and all(each["has_default"] for each in added)):
            yield f"{where} has other fields, and needs a new version"
            return
        for before, after in zip(old["fields"], kept, strict=True):
            yield from _of_a_shape(f"{where}.{before['name']}", before["shape"], after["shape"])
