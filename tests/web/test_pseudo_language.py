"""No text skips translation: on any toured screen, in any template, or in any refusal."""

import ast
import re
from pathlib import Path

import pytest
from flask import request, request_started
from jinja2 import nodes
from lxml import etree

import mnemosaic
from mnemosaic.models.players import Player
from tests.kit.languages import PSEUDO, also_reading
from tests.kit.tours import TOURS

SOURCE = Path(mnemosaic.__file__).parent
TYPED = (
    *("name", "login", "opponent", "description", "title", "guess", "message", "email"),
    *("site_name", "contact", "announcement", "words"),
)
"""The fields in which people write words of their own."""
READ_OUT = (
    "//text()[not(ancestor::script or ancestor::style or ancestor::*[@lang][1][not(self::html)])]"
    " | //@aria-label | //@alt | //@title | //@placeholder | //@*[starts-with(name(), 'data-say')]"
    " | //meta[@property='og:title' or @property='og:description']/@content"
)
"""A part with a `lang` of its own says that it is not in the reader's language."""
NOT_WORDS = re.compile(r"\S*localhost\S*|\S+://\S+|\S+@\S+\.\S+|Mnemosaic|\b[A-Z0-9]+\b")
"""Addresses, the game's name, codes, cells and tiles."""
FOR_ADMINS = re.compile(
    r"admin|/moderation/(site|actions|exclusions|lists)|/cli/|/doctor/|/backups/|/demo/"
)

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


def english_in(text):
    return set(re.findall(r"[A-Za-z]{2,}", NOT_WORDS.sub(" ", text)))


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_a_screen_in_the_pseudo_language_has_no_english(site, tour):
    typed, faults = set(), set()

    def note(app):
        typed.update(*(english_in(request.values.get(name, "")) for name in TYPED))

    with also_reading(site.app, PSEUDO) as others, request_started.connected_to(note, site.app):
        for screen in tour(site):
            page = screen[0] if isinstance(screen, tuple) else screen
            if page.url.startswith("/admin"):
                continue
            typed.update(*(english_in(f"{p.nickname} {p.login or ''}") for p in site.rows(Player)))
            texts = etree.HTML(others[page.response.get_data()][PSEUDO]).xpath(READ_OUT)
            faults |= {
                f"{page.url}: {sorted(left)} in {' '.join(text.split())[:60]}"
                for text in texts
                if (left := english_in(text) - typed)
            }
    assert not faults, "\n".join(sorted(faults))


def test_no_template_has_a_word_outside_a_message(site):
    """Also in the branches that no tour takes."""
    env, faults = site.app.jinja_env, []
    for name in env.list_templates():
        if not FOR_ADMINS.search(name):
            parts = env.parse(env.loader.get_source(env, name)[0]).find_all(nodes.TemplateData)
            html = " ".join(part.data for part in parts)
            labels = re.findall(r' (?:aria-label|alt|title|placeholder)="([^"]*)"', html)
            if words := english_in(" ".join([re.sub(r"<[^<>]*>", " ", html), *labels])):
                faults.append(f"{name}: {' '.join(sorted(words))}")
    assert not faults, "\n".join(faults)


def test_no_player_is_refused_or_told_anything_in_a_bare_string(database):
    speaking = {"Refused", "NotFound", "Forbidden", "UnknownCode", "flash", "abort", "error_page"}
    faults = [
        f"{path.relative_to(SOURCE)}:{call.lineno}"
        for path in SOURCE.rglob("*.py")
        if not FOR_ADMINS.search(f"/{path.relative_to(SOURCE)}")
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in speaking
        if any(map(_is_bare, call.args))
    ]
    assert not faults, "\n".join(faults)


def _is_bare(argument):
    if isinstance(argument, ast.IfExp):
        return _is_bare(argument.body) or _is_bare(argument.orelse)
    is_string = isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    return is_string or isinstance(argument, ast.JoinedStr | ast.BinOp)
