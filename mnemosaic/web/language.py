"""Which language a request is answered in, and the names by which templates speak it."""

from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Flask, session
from flask.json.tag import JSONTag
from flask.sessions import session_json_serializer
from markupsafe import Markup
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.http import parse_accept_header

from mnemosaic import languages
from mnemosaic.languages import cldr
from mnemosaic.rules.messages import KINDS, READER, Duration, Labels, Listed, Words
from mnemosaic.services import policy
from mnemosaic.web import current

CHOICE = "language"
"""Its key in the session."""
TV_CHOICE = "tv_language"
"""A laptop that casts to the TV may also play, in another language."""
_LONGEST_HEADER = 200
_day = lru_cache(maxsize=1024)(cldr.day)


def install(app: Flask) -> None:
    app.before_request(_take_up)
    app.teardown_request(_put_down)
    app.jinja_env.globals.update(
        _=_gettext,
        ngettext=_ngettext,
        pgettext=_pgettext,
        language=languages.current,
        Duration=Duration,
        Labels=Labels,
        LANGUAGES=languages.NAMES,
    )
    app.jinja_env.filters.update(
        listed=Listed, number=_number, date=_date, say=languages.say, whole_percent=_whole_percent
    )


def of_the_request(choice: str = CHOICE) -> str:
    """The picker's, else the browser's, else the operator's."""
    if (chosen := current.session().get(choice)) in languages.NAMES:
        return str(chosen)
    return of_the_browser(current.request().environ) or _of_the_site()


def is_picked() -> bool:
    return CHOICE in session


def of_the_browser(environ: WSGIEnvironment) -> str | None:
    return best_match(environ.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_HEADER])


@lru_cache(maxsize=256)
def best_match(header: str) -> str | None:
    """By the language alone: someone who puts `fr-CA` before `en` reads French, not English."""
    wishes = sorted(parse_accept_header(header), key=lambda wish: -wish[1])
    codes = (tag.lower().replace("_", "-").partition("-")[0] for tag, weight in wishes if weight)
    return next((code for code in codes if code in languages.NAMES), None)


def _of_the_site() -> str:
    """An error page is drawn even if the database has been away since the process began."""
    with suppress(SQLAlchemyError):
        if (code := policy.current().language) in languages.NAMES:
            return code
    return languages.ENGLISH


def _take_up() -> None:
    READER.set(languages.get(of_the_request()))


def _put_down(error: BaseException | None) -> None:
    """The thread goes on to other work."""
    READER.set(None)


def _gettext(id: str, /, **parameters: Any) -> Markup:
    language = languages.current()
    return language.fill(id, parameters) if parameters else language.phrase(id)


def _ngettext(id: str, plural: str, n: int, /, **parameters: Any) -> Markup:
    return languages.current().fill(id, {"n": n, **parameters}, plural)


def _pgettext(context: str, id: str, /, **parameters: Any) -> Markup:
    return languages.current().fill(id, parameters, context=context)


def _number(value: int, places: int = 0) -> str:
    return cldr.number(languages.current().locale, value, places)


def _whole_percent(hundredths: int) -> str:
    return cldr.whole_percent(languages.current().locale, hundredths)


def _date(moment: date, skeleton: str) -> str:
    return _day(languages.current().locale, moment, skeleton)


class _WordsTag(JSONTag):
    """A flashed message waits in the cookie as a value, not as its sentence."""

    key = " w"

    def check(self, value: Any) -> bool:
        return isinstance(value, Words)

    def to_json(self, value: Words) -> Any:
        return [type(value).__name__, *map(self.serializer.tag, value.parts)]

    def to_python(self, value: Any) -> Any:
        return KINDS[value[0]](*value[1:])


session_json_serializer.register(_WordsTag, index=0)
