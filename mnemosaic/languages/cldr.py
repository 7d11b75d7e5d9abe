"""How a language writes numbers, lists, dates and durations. Digits are always 0 to 9."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache, reduce

from babel import Locale, dates, lists, numbers, units


def is_rtl(locale: str) -> bool:
    return Locale.parse(locale).text_direction == "rtl"


@lru_cache(maxsize=4096)
def number(locale: str, value: int, places: int = 0) -> str:
    """`value` counts the last of the decimal places: 125 with 2 of them is 1.25."""
    usual = Locale.parse(locale).decimal_formats[None].pattern.partition(".")[0]
    pattern = f"{usual}.{'0' * places}" if places else usual
    return numbers.format_decimal(Decimal(value).scaleb(-places), pattern, locale)


@lru_cache(maxsize=4096)
def percent(locale: str, thousandths: int) -> str:
    """With one decimal place, but for none and all."""
    usual = Locale.parse(locale).percent_formats[None].pattern
    pattern = usual if thousandths in (0, 1000) else usual.replace("0", "0.0")
    return numbers.format_percent(Decimal(thousandths).scaleb(-3), pattern, locale)


def whole_percent(locale: str, hundredths: int) -> str:
    return numbers.format_percent(Decimal(hundredths).scaleb(-2), locale=locale)


@lru_cache(maxsize=256)
def duration(locale: str, amount: int, unit: str) -> str:
    return units.format_unit(amount, f"duration-{unit}", locale=locale)


def listed(locale: str, items: Sequence[str], joint: str) -> str:
    return _list_pattern(locale, len(items), joint).format(*items)


@lru_cache(maxsize=256)
def _list_pattern(locale: str, length: int, joint: str) -> str:
    places = [f"{{{index}}}" for index in range(length)]
    if not joint:
        return reduce(Locale.parse(locale).list_patterns["standard"]["middle"].format, places)
    return lists.format_list(places, "or" if joint == "or" else "standard", locale)


def day(locale: str, moment: date, skeleton: str) -> str:
    """A skeleton names the fields, such as "yMMMM", and the language orders them."""
    return dates.format_skeleton(skeleton, moment, locale=locale)
