"""`Send it to a friend`."""

import pytest
from sqlalchemy import update

from mnemosaic.models.chains import Chain
from mnemosaic.models.moderation import Report
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn
from tests.kit.admins import reports
from tests.kit.people import forgetting
from tests.kit.tours.first_minute import friend_link

pytestmark = pytest.mark.sqlite_by_default


def sends(site, name="Ann", **choices):
    sender = site.guest(name)
    sender.opens_chain(forgetting, **choices)
    assert sender.page.texts("summary") == ["Send it to a friend"]
    sender.link = friend_link(sender.page)
    return sender


def chains(site):
    return [(chain.is_public, chain.link_count) for chain in site.rows(Chain)]


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_the_friend_is_told_who_sent_it_and_what_to_do_and_plays_next(site, visibility):
    site.guest().opens_chain()  # Closer to its deadline.
    ann, friend = sends(site, visibility=visibility), site.guest()
    page = friend.visits(ann.link)
    assert page.heading == "Ann asks you to play"
    assert "You get one look at a mosaic. Then rebuild it from memory." in page.text
    assert "link 2 of 6" in friend.presses("Play a link").text
    friend.plays()
    assert friend.seen == forgetting(ann.seen)
    assert chains(site) == [(True, 1), (visibility == "public", 2)]


def test_in_words_the_friend_is_told_to_describe(site):
    assert "Then describe it" in site.guest().visits(sends(site, variant="words").link).text


def test_opening_it_takes_no_turn_and_shows_no_secret(site):
    ann = sends(site, visibility="private")
    said = ann.link + site.guest().visits(ann.link).html
    secrets = [ann.page.figure("code"), str(ann.seen), str(forgetting(ann.seen))]
    assert [secret for secret in secrets if secret in said] == []
    assert (len(site.rows(Player)), len(site.rows(Turn))) == (1, 1)


def test_it_cannot_be_made_up_and_survives_a_chat_app(site):
    ann, eve = sends(site), site.guest("Eve")
    sends(site, "Bo", visibility="private")
    own, other = (f"/f/{turn.id}" for turn in site.rows(Turn))
    for forged in (ann.link.replace(own, other), f"{own}-{'0' * 20}", own, "/f/é-é"):
        assert (eve.visits(forged).status, eve.posts(forged).status) == (404, 404)
    assert eve.visits(f"{ann.link.upper()}).").heading == "Ann asks you to play"
    eve.visits("/")
    assert eve.presses("Go", code=f"try {ann.link}!").heading == "Ann asks you to play"


@pytest.mark.parametrize("is_over", [False, True])
def test_a_double_tap_takes_one_turn(site, is_over):
    ann, friend = sends(site), site.guest()
    site.advance(hours=48 if is_over else 0)
    page = friend.visits(ann.link)
    landed = [friend.presses("Play a link", on=page).url for _ in range(2)]
    _, theirs = site.rows(Turn)
    assert landed == [f"/turns/{theirs.id}"] * 2
    assert friend.page.texts(".flash") == []


def test_while_someone_else_plays_the_friend_waits_and_the_page_moves_on(site):
    ann, friend, other = sends(site), site.guest(), site.guest()
    free = friend.visits(ann.link)
    other.asks_for_a_link()
    assert "Someone else is playing" in friend.presses("Play a link", on=free).text
    assert (friend.page.buttons, friend.is_out_of_date()) == ([], False)
    other.plays()
    assert friend.is_out_of_date()
    assert "link 3 of 6" in friend.asks_for_a_link(ann.link).text


def test_once_the_chain_is_revealed_it_starts_a_private_one_of_the_same_kind(site):
    ann, friend = sends(site, level=2, variant="flash"), site.guest()
    site.advance(hours=48)
    assert "is over, so you start a private one" in friend.visits(ann.link).text
    assert friend.peeks(friend.page.link("See how it drifted")).heading == "How it drifted"
    assert "Level 2 · Flash · link 1 of 6" in friend.presses("Play a link").text
    assert chains(site) == [(True, 3), (False, 0)]


def test_the_last_link_can_be_sent_too_and_a_page_from_before_it_says_what_happened(site):
    ann, friend = sends(site), site.guest()
    free = friend.visits(ann.link)
    last = [site.guest().plays_a_link() for _ in range(5)][-1]
    assert "starts a private chain" in last.text
    assert "you start a private one" in site.guest().visits(friend_link(last)).text
    assert friend.presses("Play a link", on=free).texts(".flash") == [
        "Your friend's chain has no place for you now, so you start a private one."
    ]
    assert chains(site) == [(True, 6), (False, 0)]


@pytest.mark.parametrize("hours", [0, 24])
def test_a_friend_who_has_played_it_gets_no_second_link_and_no_recall(site, hours):
    ann, friend = sends(site), site.guest()
    friend.plays_a_link()
    site.advance(hours=hours)
    assert "You have had your turn" in friend.visits(ann.link).text
    assert "link 1 of 6" in friend.presses("Play a link").text
    assert chains(site) == [(True, 2), (False, 0)]


def test_a_friend_with_no_opening_left_is_told_so(site):
    ann, friend = sends(site), site.guest()
    friend.plays_a_link()
    for _ in range(5):
        friend.opens_chain()
    assert "opened 5 chains today" in friend.asks_for_a_link(ann.link).refusal


def test_a_friend_with_a_link_in_play_finishes_that_first(site):
    ann, friend = sends(site), site.guest()
    turn = friend.creates_chain(level=3)
    assert friend.asks_for_a_link(ann.link).url == turn.url
    assert "Finish this one first" in friend.page.text


def test_the_sender_finds_the_link_to_share_and_no_turn(site):
    ann = sends(site)
    site.advance(hours=24)
    assert ann.visits(ann.link).values("value", "input[@readonly]") == [ann.link]
    assert ann.posts(ann.link).heading == "Send this to a friend"
    assert len(site.rows(Turn)) == 1


def test_the_name_is_text_and_can_be_reported(site):
    ann, friend = sends(site, "<i>Ann</i>"), site.guest()
    assert friend.visits(ann.link).heading == "<i>Ann</i> asks you to play"
    reports(friend, "<i>Ann</i>")
    assert len(site.rows(Report)) == 1


@pytest.mark.parametrize("column", ["blocked_at", "closed_at"])
def test_a_blocked_or_closed_sender_is_not_named(site, column):
    ann = sends(site, "Rudeword")
    site.change(update(Player).values({column: site.now}))
    page = site.guest().visits(ann.link)
    assert (page.heading, "Rudeword" in page.html) == ("A friend asks you to play", False)
