"""One step of exact arithmetic. A step that has no rational answer gives None."""

from collections.abc import Callable
from fractions import Fraction

PLUS, MINUS, TIMES, DIVIDE, ROOT, POWER = "+", "−", "×", "÷", "√", "^"
LIMIT = 10**100
"""The largest numerator or denominator that a step may give."""


def calculate(left: Fraction, sign: str, right: Fraction) -> Fraction | None:
    value = _OPERATIONS[sign](left, right)
    return None if value is None or _size(value) > LIMIT else value


def calculate_leading(sign: str, right: Fraction) -> Fraction | None:
    """A minus with nothing before it negates, and such a root is a square root."""
    return calculate(Fraction(2 if sign == ROOT else 0), sign, right)


def _size(value: Fraction) -> int:
    return max(abs(value.numerator), value.denominator)


def _power(base: Fraction, exponent: Fraction) -> Fraction | None:
    if base == 0:
        return base if exponent > 0 else None
    if base < 0 and exponent.denominator % 2 == 0:
        return None
    top = _whole_root(abs(base.numerator), exponent.denominator)
    bottom = _whole_root(base.denominator, exponent.denominator)
    if top is None or bottom is None:
        return None
    rooted = Fraction(top if base > 0 else -top, bottom)
    # Judged by its bits first, since a tower of nines would not fit in memory.
    fewest_bits = (_size(rooted).bit_length() - 1) * abs(exponent.numerator)
    return None if fewest_bits >= LIMIT.bit_length() else rooted**exponent.numerator


def _whole_root(number: int, degree: int) -> int | None:
    """Of a positive number, by Newton's method from above."""
    if number == 1:
        return 1
    if degree >= number.bit_length():
        return None
    root = 1 << (number.bit_length() // degree + 1)
    while (closer := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
        root = closer
    return root if root**degree == number else None


_OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction | None]] = {
    PLUS: lambda left, right: left + right,
    MINUS: lambda left, right: left - right,
    TIMES: lambda left, right: left * right,
    DIVIDE: lambda left, right: left / right if right else None,
    ROOT: lambda index, right: _power(right, 1 / index) if index else None,
    POWER: _power,
}
