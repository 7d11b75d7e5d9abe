"""gzip for a stream that is mostly idle.

zlib's compressor is 86 kB, and a thousand phones may each hold a stream. So each part gets a new
one, primed with what came before, and only that text is kept in between.
"""

import struct
import zlib

HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
"""RFC 1952: deflate, with no name and no date."""
WINDOW_BITS = 14
"""16 kB, which holds the last panel."""
LOOK_BACK = 16
"""In lengths of the part. Priming takes time, which a sign of life is not worth."""


class Packer:
    def __init__(self) -> None:
        self._recent, self._checksum, self._size = b"", 0, 0

    def pack(self, part: bytes) -> bytes:
        """The phone can read all of it at once."""
        return self._deflated(part, zlib.Z_SYNC_FLUSH)

    def end(self) -> bytes:
        last = self._deflated(b"", zlib.Z_FINISH)
        return last + struct.pack("<II", self._checksum, self._size)

    def _deflated(self, part: bytes, flush: int) -> bytes:
        primer = self._recent[-LOOK_BACK * len(part) :]
        compressor = zlib.compressobj(wbits=-WINDOW_BITS, memLevel=5, zdict=primer)
        packed = (
            (b"" if self._size else HEADER) + compressor.compress(part) + compressor.flush(flush)
        )
        self._recent = (self._recent + part)[-(2**WINDOW_BITS) :]
        self._checksum, self._size = zlib.crc32(part, self._checksum), self._size + len(part)
        return packed
