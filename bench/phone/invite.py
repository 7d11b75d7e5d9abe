"""From an invite link to a seat, for each game and whenever Join is tapped."""

import asyncio

from playwright.async_api import Browser

from bench.kit.handset import Handset, handset
from bench.kit.players import Crowd
from bench.phone.figures import figures, note_bytes
from mnemosaic.languages import NAMES
from mnemosaic.rules.games import GAMES

ONE_LINE = b'<!doctype html><p class="pinned"><button class="primary">Join</button>'
MOMENTS = {"at once": "join", "once loaded": "loaded"}
"""When Join is tapped: at which sighting. An invitation asks for no script until then."""


async def answer_one_line(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    await reader.read(65536)
    writer.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + ONE_LINE)
    writer.close()


async def invite(browser: Browser, port: int) -> None:
    async with (
        await asyncio.start_server(answer_one_line, "127.0.0.1", 0) as static,
        handset(browser, static.sockets[0].getsockname()[1]) as phone,
    ):
        await phone.open("/")
        await phone.sees("join")
    figures["A one-line static page, s"].append(static_seconds := phone.seconds_to("join"))

    for game in ("room", *GAMES):
        for moment, sighting in MOMENTS.items():
            async with handset(browser, port) as phone:
                await join(phone, await invitation(port, game), sighting)
                note_bytes(f"Seated for {game}", phone)
            figures[f"Seated for {game}, tapping {moment}, s"].append(phone.seconds_to("seated"))
            figures["Join button, s"].append(seconds := phone.seconds_to("join"))
            figures["Join button over the static page"].append(seconds / static_seconds)

    async with handset(browser, port, takes_brotli=False) as phone:
        await join(phone, await invitation(port, "room"), "join")
        note_bytes("Seated for room, with gzip as over plain HTTP", phone)


async def languages(browser: Browser, port: int) -> None:
    """A room, and the game whose lobby is the heaviest."""
    for code in NAMES:
        for game in ("room", "advent"):
            async with handset(browser, port, language=code) as phone:
                await join(phone, await invitation(port, game), "join")
                note_bytes(f"Seated for {game} in {code}", phone)
            figures[f"Seated for {game} in {code}, s"].append(phone.seconds_to("seated"))


async def invitation(port: int, game: str) -> str:
    host = Crowd(port).browser()
    form, button = (
        ("/matches/new", "Create match") if game in GAMES else ("/rooms/new", "Create room")
    )
    lobby = await host.press(await host.visit(form), button, is_htmx=False, game=game)
    host.close()
    return lobby.find(r'readonly value="http://[^/]+([^"]+)"') or ""


async def join(phone: Handset, path: str, sighting: str) -> None:
    """Until the lobby has all that it needs to work."""
    await phone.open(path)
    await phone.has_seen("join", sighting)
    await phone.taps("join")
    await phone.has_seen("seated", "loaded", "scripts")
    await asyncio.sleep(0.3)  # The icon is asked for last, and the first poll after 1 s.
