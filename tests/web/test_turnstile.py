import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO

import pytest
from werkzeug.test import EnvironBuilder, run_wsgi_app

from mnemosaic.web.turnstile import AT_ONCE, Turnstile
from tests.kit.site import all_at_once


def echo(environ, start_response):
    return [environ["wsgi.input"].read()]


def post(stream, **environ):
    return {"REQUEST_METHOD": "POST", "wsgi.input": stream, **environ}


@pytest.mark.parametrize(
    ("environ", "passed_on"),
    [
        ({"CONTENT_LENGTH": "3"}, b"abc"),
        ({"CONTENT_LENGTH": "10"}, b"abcdef"),
        ({"CONTENT_LENGTH": "9" * 5000}, b"abcdef"),
        ({"wsgi.input_terminated": True}, b"abcdef"),
        ({"CONTENT_LENGTH": "-1"}, b""),
        ({}, b""),
    ],
)
def test_a_body_is_read_as_far_as_it_is_stated_and_one_byte_past_the_limit(environ, passed_on):
    assert Turnstile(echo, 5)(post(BytesIO(b"abcdefghij"), **environ), None) == [passed_on]


class Broken:
    def read(self, size):
        raise ConnectionResetError


MULTIPART = {"CONTENT_TYPE": "multipart/form-data; boundary=X"}
PART = b'--X\r\nContent-Disposition: form-data; name="a"\r\n\r\nb\r\n'
CHUNKED = {"HTTP_TRANSFER_ENCODING": "chunked", "wsgi.input_terminated": True}


@pytest.mark.parametrize(
    ("stream", "environ", "status"),
    [
        (BytesIO(b"abc"), {"CONTENT_LENGTH": "4"}, "503"),
        (BytesIO(b""), {"CONTENT_LENGTH": "1"}, "503"),
        (Broken(), CHUNKED, "503"),
        (BytesIO(PART), CHUNKED | MULTIPART, "503"),
        (BytesIO(PART + b"--X"), CHUNKED | MULTIPART, "503"),
        (BytesIO(b"abc"), CHUNKED | {"SERVER_SOFTWARE": "Granian"}, "411"),
    ],
)
def test_a_form_that_is_or_may_be_cut_short_is_not_passed_on(stream, environ, status):
    assert run_wsgi_app(Turnstile(None, 100), post(stream, **environ))[1][:3] == status


def test_a_whole_multipart_form_is_passed_on():
    whole = PART + b"--X--"
    assert Turnstile(echo, 100)(post(BytesIO(whole), **CHUNKED | MULTIPART), None) == [whole]


def test_a_chunked_form_that_is_too_large_is_refused_and_not_shortened(site):
    environ = EnvironBuilder("/me", method="POST", data={"name": "x" * 17_000}).get_environ()
    del environ["CONTENT_LENGTH"]
    assert run_wsgi_app(site.app, environ | CHUNKED, buffered=True)[1][:3] == "413"


def test_phones_that_are_slow_to_send_keep_nobody_out():
    waiting, arrived = threading.Barrier(AT_ONCE + 1), threading.Event()

    class SlowBody:
        def read(self, size):
            waiting.wait(30)
            return b"x" if arrived.wait(30) else b""

    turnstile, answers = Turnstile(echo, 5), []

    def send_slowly():
        answers.append(turnstile(post(SlowBody(), CONTENT_LENGTH="1"), None))

    phones = [threading.Thread(target=send_slowly) for _ in range(AT_ONCE)]
    for phone in phones:
        phone.start()
    waiting.wait(30)
    answers.append(turnstile(post(BytesIO(b"y"), CONTENT_LENGTH="1"), None))
    arrived.set()
    for phone in phones:
        phone.join()
    assert answers == [[b"y"], *[[b"x"]] * AT_ONCE]


def test_requests_that_are_stuck_inside_keep_nobody_out():
    everyone = threading.Barrier(AT_ONCE + 1)
    turnstile = Turnstile(lambda environ, start_response: [everyone.wait(30)], 5)
    get = partial(turnstile, {"REQUEST_METHOD": "GET"}, None)
    assert len(all_at_once([get] * everyone.parties)) == everyone.parties


def test_a_request_that_is_stuck_loses_its_place_and_none_is_added_when_it_ends(monkeypatch):
    monkeypatch.setattr("mnemosaic.web.turnstile.PATIENCE_SECONDS", 0)
    inside = threading.Barrier(AT_ONCE + 1)
    turnstile = Turnstile(lambda environ, waits: [inside.wait(30) for _ in range(waits)], 5)
    get = partial(turnstile, {"REQUEST_METHOD": "GET"})
    with ThreadPoolExecutor(AT_ONCE) as stuck:
        for _ in range(AT_ONCE):
            stuck.submit(get, 2)
        inside.wait(30)
        get(0)
        free_meanwhile = turnstile._places._value
        inside.wait(30)
    assert (free_meanwhile, turnstile._places._value) == (1, AT_ONCE)
