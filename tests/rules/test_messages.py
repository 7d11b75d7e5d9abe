import copy
import gettext
import json

import pytest
from markupsafe import escape

from mnemosaic import languages
from mnemosaic.languages.language import Language
from mnemosaic.rules.messages import Duration, Labels, Listed, Percent, _, ngettext
from mnemosaic.rules.refusal import Refused
from mnemosaic.web.language import best_match

INVITATION = '<a href="{url}">{name}</a> invites you'


def saying(translation, locale="fr"):
    language = Language(locale, locale)
    language.catalogue = gettext.NullTranslations()
    language.catalogue.gettext = lambda id: translation
    return language


def test_a_value_is_also_its_english():
    cells = ngettext(
        "{n} cell in {tints}", "{n} cells in {tints}", 2, tints=Listed(["red", "blue"])
    )
    assert json.dumps([cells, Labels("Flash", None, Percent(792)), Duration(1, "hour")]) == (
        '["2 cells in red and blue", "Flash \\u00b7 79.2%", "1 hour"]'
    )
    assert copy.deepcopy(cells).parts == cells.parts


def test_an_empty_list_is_no_words():
    with languages.reading(languages.get("de")):
        assert escape(Listed([])) + escape(Labels(None)) == ""


def test_a_refusal_becomes_words_only_when_it_is_shown():
    refusal = Refused(_("{name} is taken.", name="<b>"))
    with languages.reading(saying("{name} est pris.")):
        assert str(refusal) == "<b> is taken."
        assert escape(refusal) == "&lt;b&gt; est pris."
        assert languages.say(refusal) == "<b> est pris."


@pytest.mark.parametrize(
    ("code", "figures"),
    [
        ("en", ["1,234,567", "79.2%", "100%", "a, b or c", "2 hours"]),
        ("de", ["1.234.567", "79,2\xa0%", "100\xa0%", "a, b oder c", "2 Stunden"]),
        ("hi", ["12,34,567", "79.2%", "100%", "a, b या c", "2 घंटे"]),
        ("zh", ["1,234,567", "79.2%", "100%", "a、b或c", "2小时"]),
    ],
)
def test_figures_and_lists_are_written_as_each_language_does(code, figures):
    values = [1234567, Percent(792), Percent(1000), Listed("abc", "or"), Duration(2, "hour")]
    assert [languages.get(code).text(each) for each in values] == figures


@pytest.mark.parametrize(
    "translation",
    [
        '<a href="{url}">{name}</a><script>alert(1)</script>',
        '<a href="{url}" onclick="x">{name}</a>',
        '<a href="https://example.org/">{name}</a>',
        '<a href="{url}">{name}',
        '<a href="{url}">{name.__class__}</a>',
        '<a href="{url}">{nom}</a>',
    ],
)
def test_a_translation_with_other_tags_or_parameters_gives_way_to_the_english(translation):
    shown = saying(translation).html(_(INVITATION, url="/r/A", name="Jo"))
    assert shown == '<a href="/r/A">Jo</a> invites you'


def test_whatever_else_a_translation_or_a_parameter_holds_is_text():
    language = saying('"<IMG src=x & <a href="{url}">{name}</a>')
    assert language.html(_(INVITATION, url='"', name="<i>")) == (
        '&#34;&lt;IMG src=x &amp; <a href="&#34;">&lt;i&gt;</a>'
    )


def test_right_to_left_a_parameter_keeps_its_own_order_and_an_address_stays_whole():
    shown = saying('<a href="{url}">{name}</a> يدعوك', "ar").html(
        _(INVITATION, url="/", name="3+4")
    )
    assert shown == '<a href="/">\u20683+4\u2069</a> يدعوك'


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("fr-CA,en;q=0.9", "fr"),
        ("es-419", "es"),
        ("PT-pt", "pt"),
        ("en;q=0.5, de;q=0.8", "de"),
        ("sw, zh-Hans-CN;q=0.3, en;q=0.2", "zh"),
        ("fr;q=0, ar;q=0.1", "ar"),
        ("sw, *", None),
        (";;q=x,,", None),
        ("", None),
    ],
)
def test_the_browsers_first_wish_that_the_site_speaks_wins(header, code):
    assert best_match(header) == code
