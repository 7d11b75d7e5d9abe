"""A relay on loopback that counts every byte of HTTP, headers included."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress


class Wire:
    port: int

    def __init__(self, server_port: int) -> None:
        self._server_port = server_port
        self.moved: Counter[str] = Counter()
        """Bytes, "up" and "down"."""

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        answers, requests = await asyncio.open_connection("127.0.0.1", self._server_port)
        await asyncio.gather(
            self._pump(reader, requests, "up"), self._pump(answers, writer, "down")
        )

    async def _pump(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, way: str
    ) -> None:
        with suppress(OSError):
            while chunk := await source.read(65536):
                self.moved[way] += len(chunk)
                sink.write(chunk)
        sink.close()


@asynccontextmanager
async def wire_to(server_port: int) -> AsyncIterator[Wire]:
    wire = Wire(server_port)
    async with await asyncio.start_server(wire.carry, "127.0.0.1", 0) as relay:
        wire.port = relay.sockets[0].getsockname()[1]
        yield wire
