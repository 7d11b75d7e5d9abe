"""Holds 200 half-sent forms against `serve`, alone and behind proxies, and times other requests.

Name each proxy's program: `python -m bench.stalls /usr/bin/caddy /usr/sbin/nginx`.
"""

import re
import socket
import ssl
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from http.client import HTTPResponse
from pathlib import Path

from bench.kit.proxies import make_certificate, running_caddy, running_nginx
from bench.kit.server import Server, free_port, serving

STALLED = 200
LONGEST_WAIT = 40
FORM = "Content-Type: application/x-www-form-urlencoded"
Connect = Callable[[], socket.socket]


def ask(connect: Connect, request: str, *headers: str, body: str = "") -> socket.socket:
    line = connect()
    head = "\r\n".join([f"{request} HTTP/1.1", "Host: example.org", *headers])
    line.sendall(f"{head}\r\n\r\n{body}".encode())
    return line


def status(line: socket.socket) -> str:
    with line:
        try:
            return line.recv(12)[9:].decode() or "closed"
        except OSError as error:
            return "never" if isinstance(error, TimeoutError) else "closed"


def cut_sign_ups(connect: Connect) -> str:
    """The answers to a sign-up without its end, stated and chunked, and then to the whole one."""
    with ask(connect, "GET /signup") as line:
        page = HTTPResponse(line)
        page.begin()
        token = re.findall(r'csrf_token" value="([^"]+)', page.read().decode())[0]
    cookie = f"Cookie: city=Zürich; {page.headers['Set-Cookie'].partition(';')[0]}"
    form = f"csrf_token={token}&login=u{time.monotonic_ns()}&password=0123456789abcdef"
    stated, cut, answers = f"Content-Length: {len(form)}", form[:-8], []
    for length, body in [
        (stated, cut),
        ("Transfer-Encoding: chunked", f"{len(cut):x}\r\n{cut}\r\n"),
    ]:
        line = ask(connect, "POST /signup", cookie, FORM, length, body=body)
        with socket.socket(fileno=socket.dup(line.fileno())) as beneath_tls:
            beneath_tls.shutdown(socket.SHUT_WR)
        answers.append(status(line))
    answers.append(status(ask(connect, "POST /signup", cookie, FORM, stated, body=form)))
    return ", ".join(answers)


def measure(name: str, connect: Connect, server: Server) -> None:
    cuts, before, waits = cut_sign_ups(connect), server.megabytes(), []
    began = time.monotonic()
    half = partial(ask, connect, "POST /me", FORM, "Content-Length: 99", body="name=")
    stalled = [half() for _ in range(STALLED)]
    for _ in range(50):
        asked = time.monotonic()
        assert status(ask(connect, "GET /")) == "200"
        waits.append(time.monotonic() - asked)
    grown = server.megabytes() - before
    ends = {status(line) for line in stalled}
    print(
        f"{name}: the slowest of 50 pages took {max(waits) * 1000:.0f} ms, with {grown:+.1f} MB. "
        f"The forms ended ({', '.join(ends)}) within {time.monotonic() - began:.0f} s. "
        f"Two cut sign-ups and the whole one got {cuts}.",
        flush=True,
    )


def plain(port: int) -> socket.socket:
    return socket.create_connection(("127.0.0.1", port), timeout=LONGEST_WAIT)


@contextmanager
def behind(program: str, server: Server) -> Iterator[Connect]:
    port = free_port()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if "nginx" in Path(program).name:
            tls = ssl.create_default_context(cafile=make_certificate("openssl", folder))
            stack.enter_context(running_nginx(program, "root.conf", folder, port, server.port))
            yield lambda: tls.wrap_socket(plain(port), server_hostname="127.0.0.1")
        else:
            stack.enter_context(running_caddy(program, "root", folder, port, server.port))
            yield partial(plain, port)


def main(programs: list[str]) -> None:
    with serving(MNEMOSAIC_TRUSTED_PROXIES="1") as server:
        alone = partial(plain, server.port)
        for _ in range(20):  # Each process compiles the page once.
            status(ask(alone, "GET /"))
        measure("serve alone", alone, server)
        for program in programs:
            with behind(program, server) as connect:
                measure(program, connect, server)


if __name__ == "__main__":
    main(sys.argv[1:])
