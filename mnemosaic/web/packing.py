"""gzip for a stream that is mostly idle.

zlib's compressor is 86 kB, and a thousand phones may each hold a stream. So each part gets a new
one, primed with what came before, and only that text is kept in between.
"""

import struct
import zlib
from functools import lru_cache
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header

HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
"""RFC 1952: deflate, with no name and no date."""
WINDOW_BITS = 14
"""16 kB, which holds the last panel."""
LOOK_BACK = 16
"""In lengths of the part, since priming takes time."""
SHORTEST_TO_DEFLATE = 16
"""A sign of life would hardly shrink, and so is stored as it is (RFC 1951, 3.2.4)."""


def takes_gzip(environ: WSGIEnvironment) -> bool:
    return _allows_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")[:200])


@lru_cache(maxsize=64)
def _allows_gzip(header: str) -> bool:
    return bool(parse_accept_header(header)["gzip"])


class Packer:
    def __init__(self) -> None:
        self._recent, self._checksum, self._size = b"", 0, 0

    def pack(self, part: bytes) -> bytes:
        """The phone can read all of it at once."""
        is_short = len(part) < SHORTEST_TO_DEFLATE
        packed = self._header() + (_stored(part) if is_short else self._deflated(part))
        self._recent = (self._recent + part)[-(2**WINDOW_BITS) :]
        self._checksum, self._size = zlib.crc32(part, self._checksum), self._size + len(part)
        return packed

    def end(self) -> bytes:
        last = _stored(b"", is_last=True)
        return self._header() + last + struct.pack("<II", self._checksum, self._size)

    def _header(self) -> bytes:
        return b"" if self._size else HEADER

    def _deflated(self, part: bytes) -> bytes:
        primer = self._recent[-LOOK_BACK * len(part) :]
        compressor = zlib.compressobj(wbits=-WINDOW_BITS, memLevel=5, zdict=primer)
        return compressor.compress(part) + compressor.flush(zlib.Z_SYNC_FLUSH)


def _stored(part: bytes, *, is_last: bool = False) -> bytes:
    return struct.pack("<?HH", is_last, len(part), len(part) ^ 0xFFFF) + part
