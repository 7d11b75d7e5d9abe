"""Every criterion as a whole sentence.

None is put together from parts, since in most languages a colour or a shape changes its form
with the number and the noun. A criterion that reads wrongly makes the match unfair.
"""

from functools import cache

from mnemosaic.rules.messages import _, ngettext

Sentences = dict[str, str]
"""By subject."""


@cache
def sentence(family: str, number: int, subject: str) -> str:
    return (_FIXED[family] if family in _FIXED else _COUNTED[family](number))[subject]


def _size(n: int) -> Sentences:
    # Translators: Exactly that many.
    # Write {n} in every form. "Its number goes up by 1." is about it.
    return {"": ngettext("A set has {n} rune.", "A set has {n} runes.", n)}


def _at_least(n: int) -> Sentences:
    return {
        # Translators: That many or more. Red, yellow and blue are the shape's colours.
        # Write {n} in every form. "Its number goes up by 1." is about it.
        "red": ngettext("At least {n} rune is red.", "At least {n} runes are red.", n),
        "yellow": ngettext("At least {n} rune is yellow.", "At least {n} runes are yellow.", n),
        "blue": ngettext("At least {n} rune is blue.", "At least {n} runes are blue.", n),
        "circle": ngettext("At least {n} rune is a circle.", "At least {n} runes are circles.", n),
        "square": ngettext("At least {n} rune is a square.", "At least {n} runes are squares.", n),
        "triangle": ngettext(
            "At least {n} rune is a triangle.", "At least {n} runes are triangles.", n
        ),
        "black": ngettext(
            "At least {n} rune has a black background.",
            "At least {n} runes have a black background.",
            n,
        ),
        "grey": ngettext(
            "At least {n} rune has a grey background.",
            "At least {n} runes have a grey background.",
            n,
        ),
        "white": ngettext(
            "At least {n} rune has a white background.",
            "At least {n} runes have a white background.",
            n,
        ),
    }


def _at_most(n: int) -> Sentences:
    return {
        # Translators: That many or fewer, even none. Red, yellow and blue are the shape's colours.
        # Write {n} in every form. "Its number goes up by 1." is about it.
        "red": ngettext("At most {n} rune is red.", "At most {n} runes are red.", n),
        "yellow": ngettext("At most {n} rune is yellow.", "At most {n} runes are yellow.", n),
        "blue": ngettext("At most {n} rune is blue.", "At most {n} runes are blue.", n),
        "circle": ngettext("At most {n} rune is a circle.", "At most {n} runes are circles.", n),
        "square": ngettext("At most {n} rune is a square.", "At most {n} runes are squares.", n),
        "triangle": ngettext(
            "At most {n} rune is a triangle.", "At most {n} runes are triangles.", n
        ),
        "black": ngettext(
            "At most {n} rune has a black background.",
            "At most {n} runes have a black background.",
            n,
        ),
        "grey": ngettext(
            "At most {n} rune has a grey background.",
            "At most {n} runes have a grey background.",
            n,
        ),
        "white": ngettext(
            "At most {n} rune has a white background.",
            "At most {n} runes have a white background.",
            n,
        ),
    }


def _exactly(n: int) -> Sentences:
    return {
        # Translators: No more and no fewer. Red, yellow and blue are the shape's colours.
        # Write {n} in every form. "Its number goes up by 1." is about it.
        "red": ngettext("Exactly {n} rune is red.", "Exactly {n} runes are red.", n),
        "yellow": ngettext("Exactly {n} rune is yellow.", "Exactly {n} runes are yellow.", n),
        "blue": ngettext("Exactly {n} rune is blue.", "Exactly {n} runes are blue.", n),
        "circle": ngettext("Exactly {n} rune is a circle.", "Exactly {n} runes are circles.", n),
        "square": ngettext("Exactly {n} rune is a square.", "Exactly {n} runes are squares.", n),
        "triangle": ngettext(
            "Exactly {n} rune is a triangle.", "Exactly {n} runes are triangles.", n
        ),
        "black": ngettext(
            "Exactly {n} rune has a black background.",
            "Exactly {n} runes have a black background.",
            n,
        ),
        "grey": ngettext(
            "Exactly {n} rune has a grey background.",
            "Exactly {n} runes have a grey background.",
            n,
        ),
        "white": ngettext(
            "Exactly {n} rune has a white background.",
            "Exactly {n} runes have a white background.",
            n,
        ),
    }


def _spread(n: int) -> Sentences:
    return {
        # Translators: That many different rows hold a rune of the set. A row is horizontal.
        "row": ngettext(
            "The runes lie in exactly {n} row.", "The runes lie in exactly {n} rows.", n
        ),
        "column": ngettext(
            "The runes lie in exactly {n} column.", "The runes lie in exactly {n} columns.", n
        ),
    }


def _on_side(n: int) -> Sentences:
    return {
        # Translators: The outermost one. The board is never mirrored, so left stays left.
        "top row": ngettext(
            "At least {n} rune is in the top row.", "At least {n} runes are in the top row.", n
        ),
        "bottom row": ngettext(
            "At least {n} rune is in the bottom row.",
            "At least {n} runes are in the bottom row.",
            n,
        ),
        "left column": ngettext(
            "At least {n} rune is in the left column.",
            "At least {n} runes are in the left column.",
            n,
        ),
        "right column": ngettext(
            "At least {n} rune is in the right column.",
            "At least {n} runes are in the right column.",
            n,
        ),
    }


def _edge(n: int) -> Sentences:
    return {
        # Translators: The outer ring of cells, corners included.
        "edge": ngettext(
            "Exactly {n} rune is on the edge of the board.",
            "Exactly {n} runes are on the edge of the board.",
            n,
        ),
    }


def _corner(n: int) -> Sentences:
    return {
        "corner": ngettext(
            "At least {n} rune is in a corner of the board.",
            "At least {n} runes are in a corner of the board.",
            n,
        ),
    }


_COUNTED = {
    "size": _size,
    "at_least": _at_least,
    "at_most": _at_most,
    "exactly": _exactly,
    "spread": _spread,
    "on_side": _on_side,
    "edge": _edge,
    "corner": _corner,
}
_FIXED: dict[str, Sentences] = {
    "none": {
        "red": _("No rune is red."),
        "yellow": _("No rune is yellow."),
        "blue": _("No rune is blue."),
        "circle": _("No rune is a circle."),
        "square": _("No rune is a square."),
        "triangle": _("No rune is a triangle."),
        "black": _("No rune has a black background."),
        "grey": _("No rune has a grey background."),
        "white": _("No rune has a white background."),
    },
    "same": {
        "background": _("All the runes have the same background."),
        "colour": _("All the runes have the same colour."),
        "shape": _("All the runes have the same shape."),
    },
    "different": {
        # Translators: Each differs from all the others. It is more than "not all the same".
        "background": _("No two runes have the same background."),
        "colour": _("No two runes have the same colour."),
        "shape": _("No two runes have the same shape."),
    },
    "two_kinds": {
        # Translators: Exactly 2 different ones occur in the set.
        "background": _("The runes show exactly 2 backgrounds."),
        "colour": _("The runes show exactly 2 colours."),
        "shape": _("The runes show exactly 2 shapes."),
    },
    "own_line": {
        # Translators: Each is in a different row. A row is horizontal.
        "row": _("No two runes share a row."),
        "column": _("No two runes share a column."),
    },
    "shared_line": {
        # Translators: They are in the same row, but need not touch.
        "row": _("At least two runes share a row."),
        "column": _("At least two runes share a column."),
    },
    "off_side": {
        "top row": _("No rune is in the top row."),
        "bottom row": _("No rune is in the bottom row."),
        "left column": _("No rune is in the left column."),
        "right column": _("No rune is in the right column."),
    },
    "no_corner": {"corner": _("No rune is in a corner of the board.")},
    # Translators: No two are neighbours across or down. It is not about a side of the board.
    "apart": {"": _("No two runes share a side.")},
    # Translators: They are neighbours across or down. It is not about a side of the board.
    "touching": {"": _("At least two runes share a side.")},
    # Translators: No two touch corner to corner. Further along a diagonal is allowed.
    "no_diagonal": {"": _("No two runes are diagonal neighbours.")},
}
