"""The names and filters that templates share."""

from collections.abc import Callable, Hashable
from datetime import timedelta
from functools import lru_cache
from math import ceil

import segno
from flask import Flask, request
from jinja2 import StrictUndefined
from markupsafe import Markup

from mnemosaic import languages
from mnemosaic.rules import night
from mnemosaic.rules.chat import without_isolates
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.combinations import variants_for
from mnemosaic.rules.mosaic.fidelity import percent
from mnemosaic.rules.mosaic.grid import COLUMNS, SYMBOLS, TINTS, Grid
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.services import decency, policy
from mnemosaic.services.chance import new_nonce
from mnemosaic.web import cells, current, sessions, sign_ups
from mnemosaic.web.csrf import token as csrf_token
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import is_htmx
from mnemosaic.web.jinja import Environment as Environment

_QR_LABEL = _("QR code of the link")


def install(app: Flask) -> None:
    env = app.jinja_env
    env.add_extension("jinja2.ext.do")
    env.undefined = StrictUndefined
    env.trim_blocks = env.lstrip_blocks = True
    env.globals.update(
        COLUMNS=COLUMNS,
        GAMES=GAMES,
        LEVELS=LEVELS,
        SYMBOLS=SYMBOLS,
        TINTS=TINTS,
        cell_buttons=cells.cell_buttons,
        cell_class=cells.cell_class,
        cells=cells.cells,
        spoken_cells=cells.spoken_cells,
        csrf=csrf,
        emblem=cells.emblem,
        field=field,
        is_htmx=is_htmx,
        may_sign_up=sign_ups.may_sign_up,
        memoised=memoised,
        names_on_offer=decency.on_offer,
        new_nickname=decency.suggest_nickname,
        new_nonce=new_nonce,
        podiums=night.podiums,
        policy=policy.current,
        request=request,
        shown_name=decency.shown,
        suggested_name=suggested_name,
        variants_for=variants_for,
        visitor=sessions.viewer,
    )
    env.filters.update(
        grid=Grid.parse,
        percent=percent,
        ms=milliseconds,
        seconds=seconds,
        qr_code=qr_code,
        without_isolates=without_isolates,
    )


def csrf() -> Markup:
    # The browser is named before its first POST, so that a double tap is seen to be one guest.
    sessions.browser()
    return Markup(f'<input type="hidden" name="csrf_token" value="{csrf_token()}">')


def memoised(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """For a macro that reads nothing but its arguments. A whole room draws the same links."""
    return _drawn(macro, (current.request().script_root, languages.current()), *arguments)


@lru_cache(maxsize=2048, typed=True)  # A bot's name is a value that equals its English.
def _drawn(macro: Callable[..., Markup], reader: Hashable, *arguments: Hashable) -> Markup:
    return macro(*arguments)


def suggested_name() -> str:
    player = sessions.viewer()
    return decency.shown(player.nickname) if player else decency.suggest_nickname()


def qr_code(url: str) -> Markup:
    label = languages.current().html(_QR_LABEL)
    return Markup(_qr_svg(url).replace("<svg", f'<svg role="img" aria-label="{label}"', 1))


@lru_cache(maxsize=512)
def _qr_svg(url: str) -> str:
    return segno.make_qr(url).svg_inline(border=3, omitsize=True, svgclass="qr", lineclass=None)


def milliseconds(duration: timedelta) -> int:
    return duration // timedelta(milliseconds=1)


def seconds(duration: timedelta) -> int:
    return max(ceil(duration.total_seconds()), 0)
