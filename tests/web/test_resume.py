import pytest
from flask import url_for

from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.turns import Turn
from mnemosaic.web import limits
from tests.kit.matches import Table
from tests.kit.party import Party, seats, standings
from tests.kit.people import HTMX

MOVED = "Your seat has moved"
PUBLIC = ("big_screen", "resume", "resume_form", "last_reveal", "news", "tv_help")
"""These are nobody's seat."""


def resume_link(person, url):
    return person.peeks(f"{url}/options").soup.select_one("[aria-label='Your resume link']")[
        "value"
    ]


def moves(person, url, to):
    to.visits(resume_link(person, url))
    return to.presses("Move my seat")


def test_the_resume_link_moves_a_seat_once_and_the_nickname_alone_does_not(site):
    party, real_browser = Party(site, 2), site.guest()
    in_app = party.people[1]
    link = resume_link(in_app, party.url)
    assert link not in party.host.visits(f"{party.url}/options").html
    assert seats(real_browser.joins(party.url, "Bo"))[-1] == "Bo 2 (you)"

    form = real_browser.visits(link)
    assert in_app.peeks(party.url).texts(".seats li")[1] == "Bo (you)"
    for _ in range(2):
        assert seats(real_browser.presses("Move my seat", on=form)) == ["Ann host", "Bo (you)"]
    assert in_app.polls().response.headers["HX-Redirect"] == party.url
    assert in_app.visits(party.url).buttons == ["Join"]
    assert site.guest().visits(link).heading == "This resume link is spent"


def test_a_seat_moves_in_mid_turn_with_its_draft_and_keeps_its_score(site):
    party, laptop = Party(site, 3), site.guest()
    phone = party.people[1]
    party.launch().play_round()
    party.start_round()
    link = resume_link(phone, party.url)
    draft = phone.presses("A1, empty").grid("copy")
    laptop.visits(link)
    assert laptop.presses("Move my seat").grid("copy") == draft
    assert phone.presses("Send").heading == MOVED

    laptop.seen, party.people[1] = phone.seen, laptop
    for person in party.people:
        person.sends(person.seen)
    assert ("1", "Bo", 1000) in standings(party.play_out(rounds=1))


def test_a_resume_link_gives_away_no_account(site):
    party, member, other = Party(site, 1), site.member("ada"), site.guest()
    member.joins(party.url, "Ada")
    other.visits(resume_link(member, party.url))
    other.presses("Move my seat")
    assert "You are a guest" in other.visits("/me").text


def test_one_browser_cannot_hold_two_seats_of_a_game(site):
    party = Party(site, 3)
    link = resume_link(party.people[1], party.url)
    party.launch().host.visits(link)
    assert "already has a seat" in party.host.presses("Move my seat").text


@pytest.mark.parametrize("game", ["room", "advent"])
@pytest.mark.parametrize("is_launched", [False, True])
def test_the_old_browser_is_told_at_every_address_of_its_lobby(site, game, is_launched):
    table = Party(site, 3) if game == "room" else Table(site, game)
    old = table.host
    known = {"door": table.url[1], "code": table.url[3:], "lobby_id": site.rows(Lobby)[0].id}
    if is_launched:
        table.launch()
    if is_launched and game == "room":
        known["turn_id"] = site.rows(Turn, Turn.player_id == site.rows(Seat)[0].player_id)[0].id
    moves(old, table.url, to=site.guest())
    holders, tried = [seat.player_id for seat in site.rows(Seat)], set()

    for rule in site.app.url_map.iter_rules():
        if not rule.arguments or rule.arguments - set(known) or rule.endpoint.endswith(PUBLIC):
            continue
        with site.app.test_request_context():
            url = url_for(rule.endpoint, **{name: known[name] for name in rule.arguments})
        if url.startswith((table.url, "/turns/", "/matches/")):
            limits.forget_counts(site.app)
            page = old.posts(url, name="Ann") if "POST" in rule.methods else old.visits(url)
            assert page.heading == MOVED, url
            tried.add(rule.endpoint)
    assert {"lobbies.join", "lobbies.say", "lobbies.whole_chat", "matches.mine"} <= tried
    assert [seat.player_id for seat in site.rows(Seat)] == holders
    answer = old.posts(f"{table.url}/launch", headers=HTMX).response
    assert answer.headers["HX-Redirect"] == table.url
    assert site.guest("Eve").posts(f"{table.url}/launch").status == 403


def test_the_old_browser_can_join_as_someone_else_or_get_the_seat_back(site):
    party, laptop = Party(site, 2), site.guest()
    phone = party.people[1]
    moves(phone, party.url, to=laptop)
    assert seats(moves(laptop, party.url, to=phone))[1] == "Bo (you)"
    assert laptop.visits(party.url).heading == MOVED
    assert seats(laptop.presses("Join", name="Cy"))[-1] == "Cy (you)"
    assert MOVED not in laptop.posts(f"{party.url}/leave").text


def test_it_is_your_move_follows_the_seat_and_comes_back_with_its_player(site):
    table, laptop = Table(site, "pathcat", pace="original").launch(), site.guest()
    moves(table.host, table.url, to=laptop)
    assert ["It is your move" in each.inbox for each in (table.host, laptop)] == [False, True]
    laptop.posts(f"{table.url}/leave")
    assert "It is your move" not in laptop.inbox
    laptop.visits(table.url)
    laptop.presses("Join")
    assert "It is your move" in laptop.inbox


def test_a_guest_whose_seat_has_moved_is_kept_for_as_long_as_the_seat_names_them(site):
    table = Table(site, "pathcat", pace="original").launch()
    moves(table.host, table.url, to=site.guest())
    site.advance(hours=49)
    assert table.host.visits(table.url).heading == MOVED


def test_the_result_of_an_earlier_turn_says_that_the_seat_has_moved(site):
    party = Party(site, 3)
    party.launch().play_round([party.host])
    result = party.host.page.url
    moves(party.host, party.url, to=site.guest())
    assert MOVED in party.host.visits(result).text
