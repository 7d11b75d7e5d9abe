"""A poll as a stream of events, read as the site's script reads it."""

import asyncio
import json
import zlib
from collections.abc import AsyncGenerator
from typing import Any


async def events(port: int, source: str, request: bytes) -> AsyncGenerator[dict[str, Any]]:
    """On a connection of its own, as in a browser. It ends at anything that is not a stream."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=(source, 0))
    try:
        writer.write(request.replace(b"\r\n", b"\r\nAccept: text/event-stream\r\n", 1))
        if b"text/event-stream" not in await reader.readuntil(b"\r\n\r\n"):
            return
        unpacker, text = zlib.decompressobj(wbits=31), b""
        while size := int(await reader.readuntil(b"\r\n"), 16):
            text += unpacker.decompress((await reader.readexactly(size + 2))[:-2])
            *whole, text = text.split(b"\n\n")
            for event in whole:
                yield json.loads(event.removeprefix(b"data:"))
    finally:
        writer.close()
