import re
from contextlib import suppress
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from mnemosaic.rules.pathcat.arithmetic import calculate
from mnemosaic.rules.pathcat.expressions import values_of


def values(signs):
    return [str(value) for value in sorted(values_of(tuple(signs)))]


def written(node):
    left = written(node.left) if node.left else ""
    right = written(node.right) if node.right else ""
    left = f"({left})" if node.left_bracketed else left
    return left + node.sign + (f"({right})" if node.right_bracketed else right)


@pytest.mark.parametrize(
    ("signs", "expected"),
    [
        ("7−2", ["5"]),
        ("8÷4÷2", ["1", "4"]),
        ("2+3×4", ["14", "20"]),
        ("9−5−4", ["0", "8"]),
        ("3√8", ["2"]),
        ("2√7", []),
        ("√9", ["3"]),
        ("√4+5", ["3", "7"]),
        ("−2+7", ["-9", "5"]),
        ("+2", []),
        ("2+", []),
        ("2^3^2", ["64", "512"]),
        ("4^1÷2", ["2"]),
        ("5÷3−3", ["-4/3"]),
        ("3√1−9", ["-8", "-2"]),
        ("2√1−5", ["-4"]),
        ("9^1÷9√8", ["8"]),
    ],
)
def test_a_path_makes_the_value_of_each_bracketing(signs, expected):
    assert values(signs) == expected


@pytest.mark.parametrize("signs", ["", "−", "×2+3", "^2", "−2+", "23", "234", "2+−3", "−√4", "−−4"])
def test_digits_and_operators_alternate_after_at_most_a_minus_or_a_root(signs):
    assert values(signs) == []


@pytest.mark.parametrize(
    "step", ["1 ÷ 0", "0 ^ 0", "0 ^ -1", "0 √ 4", "-2 √ 0", "2 √ -4", "-4 ^ 1/2", "2 √ 4/3"]
)
def test_a_step_with_no_rational_answer_makes_no_value(step):
    left, sign, right = step.split()
    assert calculate(Fraction(left), sign, Fraction(right)) is None


def test_every_step_must_be_rational_even_if_the_whole_would_be():
    """The root of 2, raised to the sixth, would be 8, but is not among the bracketings."""
    assert {written(tree) for tree in values_of(tuple("√2^6−2")).values()} == {
        "√(2^6)−2",
        "√(2^(6−2))",
    }


def test_a_numerator_or_denominator_may_reach_ten_to_the_hundred_but_not_pass_it():
    ten, googol = Fraction(10), Fraction(10**100)
    assert calculate(ten, "^", Fraction(100)) == googol
    assert calculate(ten, "^", Fraction(-100)) == 1 / googol
    assert calculate(ten, "^", Fraction(101)) is None
    assert calculate(ten, "^", Fraction(-101)) is None
    assert calculate(googol, "+", Fraction(1)) is None


def test_a_vast_power_or_root_is_decided_without_being_computed():
    vast = Fraction(10**99)
    assert calculate(Fraction(9), "^", vast) is None
    assert calculate(vast, "√", Fraction(9)) is None
    assert calculate(Fraction(-1), "^", vast) == 1
    assert calculate(Fraction(3), "√", vast) == 10**33


@pytest.mark.parametrize(
    ("signs", "expected"),
    [
        ("2+3×4", {"(2+3)×4", "2+3×4"}),
        ("9−5−4", {"9−5−4", "9−(5−4)"}),
        ("1+2+3", {"1+2+3"}),
        ("2^3^2", {"(2^3)^2", "2^(3^2)"}),
        ("−2+7", {"−2+7", "−(2+7)"}),
        ("−2^2", {"(−2)^2", "−2^2"}),
        ("√4+5", {"√4+5", "√(4+5)"}),
        ("1+2√9", {"1+2√9"}),
    ],
)
def test_a_tree_asks_only_for_the_brackets_that_it_needs(signs, expected):
    assert {written(tree) for tree in values_of(tuple(signs)).values()} == expected


def slow_power(base, exponent):
    """Guesses the root in decimals and checks it, where the game uses Newton's method."""
    if base == 0 and exponent <= 0:
        raise ArithmeticError
    degree, roots = exponent.denominator, []
    for whole in (abs(base.numerator), base.denominator):
        with localcontext(prec=120):
            root = whole if degree == 1 else round(Decimal(whole) ** (Decimal(1) / degree))
        if root**degree != whole or (root > 1 and abs(exponent.numerator) > 400):
            raise ArithmeticError
        roots.append(root)
    if base < 0 and degree % 2 == 0:
        raise ArithmeticError
    return (Fraction(*roots) * (-1 if base < 0 else 1)) ** exponent.numerator


def slow_step(left, sign, right):
    if left is None:
        return -right if sign == "−" else slow_power(right, Fraction(1, 2))
    value = {
        "+": lambda: left + right,
        "−": lambda: left - right,
        "×": lambda: left * right,
        "÷": lambda: left / right,
        "^": lambda: slow_power(left, right),
        "√": lambda: slow_power(right, 1 / left),
    }[sign]()
    if max(abs(value.numerator), value.denominator) > 10**100:
        raise ArithmeticError
    return value


def slow_values(signs):
    """Carries out the operators in every order. A leading one has None on its left."""
    if not re.fullmatch(r"[−√]?\d(\D\d)*", signs):
        return set()
    first = [] if signs[0].isdigit() else [None]
    first += [Fraction(sign) for sign in signs if sign.isdigit()]
    operators = [sign for sign in signs if not sign.isdigit()]
    found = set()
    for order in permutations(range(len(operators))):
        numbers, waiting = list(first), sorted(order)
        with suppress(ArithmeticError):
            for operator in order:
                at = waiting.index(operator)
                waiting.remove(operator)
                numbers[at : at + 2] = [
                    slow_step(numbers[at], operators[operator], numbers[at + 1])
                ]
            found.add(numbers[0])
    return found


def value_of(node):
    if node.right is None:
        return Fraction(node.sign)
    return slow_step(node.left and value_of(node.left), node.sign, value_of(node.right))


def test_the_evaluator_agrees_with_a_slow_and_obvious_one():
    rng, compared = Random(9), 0
    for _ in range(5000):
        first, length = rng.choice([0, 0, 1]), rng.choice([2, 3, 4, 5, 6, 7, 7])
        kinds = ["+−×÷√^" if at % 2 else "123456789" for at in range(first, first + length)]
        signs = "".join(map(rng.choice, kinds))
        found = values_of(tuple(signs))
        assert set(found) == slow_values(signs), signs
        for value, tree in found.items():
            assert (value_of(tree), re.sub("[()]", "", written(tree))) == (value, signs)
            compared += 1
    assert compared > 2000
