import gzip
import zlib
from random import Random

import pytest

from mnemosaic.web.packing import Packer


@pytest.mark.parametrize("seed", range(20))
def test_each_part_can_be_read_as_it_comes_and_the_whole_is_one_gzip_file(seed):
    rng, packer, reader = Random(seed), Packer(), zlib.decompressobj(wbits=31)
    words = [rng.randbytes(rng.randint(1, 30)) for _ in range(200)]
    parts = [b"".join(rng.choices(words, k=rng.choice([1, 3, 200, 5000]))) for _ in range(seed)]
    packed = [packer.pack(part) for part in parts]
    assert [reader.decompress(each) for each in packed] == parts
    assert gzip.decompress(b"".join([*packed, packer.end()])) == b"".join(parts)


def test_a_panel_like_the_last_costs_little_even_after_signs_of_life():
    packer, panel = Packer(), Random(1).randbytes(6000)
    assert len(packer.pack(panel)) > 6000
    assert max(len(packer.pack(b"data:{}\n\n")) for _ in range(20)) <= 16
    assert len(packer.pack(panel)) < 100
