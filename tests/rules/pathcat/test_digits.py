import pytest

from tests.rules.pathcat.table import Table


@pytest.mark.parametrize("zero", [0x660, 0x6F0, 0x966], ids=["arabic", "persian", "devanagari"])
def test_digits_in_another_script_make_the_same_moves(zero):
    def played(script):
        table = Table()

        def do(do, **fields):
            table.do(0, do, **{name: typed.translate(script) for name, typed in fields.items()})

        do("place", cells="c3")
        table.close()
        do("move", cells="D3، D2", value="7")
        do("pick", number="5")
        do("pledge", number="4")
        do("peek", seat="2")
        return table.state

    assert played({ord("0") + digit: zero + digit for digit in range(10)}) == played({})
