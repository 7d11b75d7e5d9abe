"""The site's shortcuts through Flask change nothing that a request says or gets."""

from random import Random

import flask
import pytest
from werkzeug.test import Client, create_environ

from mnemosaic.web.site import WHOLE_FORM, Html, Request, Site

PIECES = [b"a", b"b", b"=", b"&", b"+", b";", b"%", b"%2F", b"%C3%A9", b"%FF", b"\xc3\xa9", b"\xff"]
PLAIN = "application/x-www-form-urlencoded"


@pytest.mark.parametrize("kind", [PLAIN, f"{PLAIN}; charset=UTF-8", "text/plain"])
def test_a_form_is_read_as_flask_reads_it(kind):
    rng = Random(1)
    for _ in range(300):
        body = b"".join(rng.choices(PIECES, k=rng.randrange(9)))
        own, usual = (create_environ(method="POST", data=body, content_type=kind) for _ in "ab")
        own, usual = Request(own | {WHOLE_FORM: body}), flask.Request(usual)
        assert list(own.form.lists()) == list(usual.form.lists())
        assert not own.files


def made_with(kind, response):
    app = kind("site")

    @app.get("/", defaults={"name": ""})
    @app.get("/of/<name>/")
    def page(name):
        text = f"{name} {flask.url_for('page', name='é', _external=True)}"
        return response(None, 204) if name == "nothing" else response(text, 200)

    return Client(app)


@pytest.mark.parametrize("method", ["GET", "HEAD", "POST"])
def test_an_address_is_answered_as_flask_answers_it(method):
    own, usual = made_with(Site, Html), made_with(flask.Flask, flask.Response)
    for root in ("http://a.test", "https://a.test", "http://b.test:81", "http://a.test/games"):
        for path in ("", "/", "/of/Zo%C3%AB/", "/of/bo?x=%C3%A9", "/of//bo/", "/of/nothing/", "/x"):
            ours, theirs = (each.open(path, root, method=method) for each in (own, usual))
            assert (ours.status, ours.data) == (theirs.status, theirs.data)
            assert sorted(ours.headers) == sorted(theirs.headers)


def test_a_host_that_is_not_trusted_is_refused_every_time():
    client = made_with(Site, Html)
    client.application.config["TRUSTED_HOSTS"] = ["a.test"]
    hosts = ["a.test", "b.test"] * 2
    assert [client.get("/", f"http://{host}").status_code for host in hosts] == [200, 400] * 2
