import pytest

from mnemosaic.rules.refusal import Refused
from mnemosaic.services.names import (
    parse_login,
    parse_new_login,
    parse_nickname,
    parse_password,
    suggest_nickname,
)

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Jo\u00a0 Ann\n", "Jo Ann"),
        ("Ame\u0301lie", "Amélie"),
        ("سارة", "سارة"),
        (FAMILY * 24, FAMILY * 24),
        ("x" * 24, "x" * 24),
    ],
)
def test_a_nickname_is_trimmed_composed_and_counted_as_a_reader_counts(typed, kept):
    assert parse_nickname(typed) == kept


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("\u3164\u200b", "only spaces"),
        ("x" * 25, "this one has 25"),
        ("a\0b", "control"),
        ("\u202eevil", "text-direction"),
        ("x" + "\u0301" * 40, "too many marks"),
        ("the  HOUSE", "the site's bot"),
        ("Ｔhe house 2.", "the site's bot"),
        ("\u0422h\u0435 h\u043euse", "the site's bot"),
        ("\u03a4\u0397\u0395 \u0397OUSE", "the site's bot"),
        ("The h0use 1", "the site's bot"),
        ("The\u3164house", "the site's bot"),
        ("forrner pIayer", "closed accounts"),
    ],
)
def test_a_bad_nickname_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        parse_nickname(typed)


def test_suggested_nicknames_are_valid_and_varied():
    suggestions = {suggest_nickname() for _ in range(200)}
    assert len(suggestions) > 50
    assert all(parse_nickname(each) == each for each in suggestions)


def test_a_login_is_read_in_any_case_with_spaces_around_and_a_leading_at():
    assert parse_login("  @Ada_L-1 ") == "ada_l-1"


@pytest.mark.parametrize(
    ("typed", "cause"), [("ab", "has 2"), ("a" * 25, "has 25"), ("a b c", "no spaces")]
)
def test_a_bad_login_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        parse_login(typed)


def test_a_password_is_anything_of_8_to_256_characters():
    assert parse_password(" " * 8) == " " * 8
    assert parse_password("🔑" * 256) == "🔑" * 256
    for length in (7, 257):
        with pytest.raises(Refused, match=f"has {length}"):
            parse_password("x" * length)


@pytest.mark.parametrize(
    "login",
    ["Admin", "moderator", "the_house", "former-player", "adm1n", "m0d", "admin_2", "real-admin"],
)
def test_a_login_that_speaks_for_the_site_is_reserved(login):
    with pytest.raises(Refused, match="the site's own"):
        parse_new_login(login)


@pytest.mark.parametrize("login", ["badminton", "house-otter", "modesty", "mod_squad", "123"])
def test_a_login_that_only_resembles_a_reserved_one_is_free(login):
    assert parse_new_login(login) == login
