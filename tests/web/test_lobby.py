import pytest
from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.players import Player
from mnemosaic.services.lobbies.views import lobby_view
from tests.kit.party import Party, seats


def test_the_lobby_has_a_link_a_code_a_qr_code_and_a_share_button(site):
    page = site.guest().creates_room(level=2, variant="mirror", name="Ann")
    code = page.figure("code")
    assert page.url == f"/r/{code}"
    assert page.soup.select_one(".share input")["value"] == f"http://localhost/r/{code}"
    assert page.soup.select("svg.qr path")
    assert "Share" in page.texts("[data-share]")
    assert "1 of 8 seats · Level 2 · Mirror" in page.text
    assert seats(page) == ["Ann (you) host"]


def test_a_guest_is_seated_with_one_tap_by_the_link_or_the_code(site):
    party, guest = Party(site, 1), site.guest()
    guest.visits("/")
    door = guest.presses("Go", code=f"look: https://example.org{party.url.lower()}")
    suggested = door.form("Join")[2]["name"]
    assert seats(guest.presses("Join")) == ["Ann host", f"{suggested} (you)"]
    assert len(seats(guest.presses("Join", on=door))) == 2


def test_a_chat_app_fetching_the_invite_takes_no_seat_and_gets_a_preview(site):
    party, chat_app = Party(site, 1, level=3), site.guest()
    assert chat_app.client.head(party.url).status_code == 200
    page = chat_app.visits(party.url)
    assert (len(site.rows(Player)), len(site.rows(Seat))) == (1, 1)
    assert page.soup.select_one("[property='og:title']")["content"] == "Join Ann's room"
    assert "Level 3" in page.soup.select_one("[property='og:description']")["content"]


def test_namesakes_are_all_seated_and_told_apart(site):
    party = Party(site, 1)
    for name in ("Sam", "sam ", "Sam"):
        page = site.guest().joins(party.url, name)
    assert page.texts(".seats bdi") == ["Ann", "Sam", "sam 2", "Sam 3"]


def test_nicknames_show_as_text_and_a_bad_one_comes_back_with_its_cause(site):
    names = ['<b>x</b>"', "Jo", "猫", "👨\u200d👩\u200d👧"]
    url = site.guest().creates_room(name=names[0]).url
    for name in names[1:]:
        site.guest().joins(url, name)
    for name, cause in [("  ", "only spaces"), ("x" * 200, "has 200")]:
        page = site.guest().joins(url, name)
        assert cause in page.refusal
        assert page.form("Join")[2]["name"] == name
    assert page.texts(".seats bdi") == names
    assert page.soup.select_one("[property='og:title']")["content"] == f"Join {names[0]}'s room"


def test_forms_sent_twice_make_one_room_and_one_house_seat(site):
    host = site.guest()
    form = host.visits("/rooms/new")
    lobby = host.presses("Create room")
    assert host.presses("Create room", on=form).url == lobby.url
    host.presses("Add the house", on=lobby)
    assert len(seats(host.presses("Add the house", on=lobby))) == 2


def test_nobody_is_away_in_their_own_view(site):
    Party(site, 1)
    site.advance(seconds=30)
    with site.app.app_context():
        (seat,) = db.session.scalars(select(Seat))
        viewers = db.session.get(Player, seat.player_id), None
        assert [lobby_view(seat.lobby, each).host.is_away for each in viewers] == [False, True]


def test_the_host_picks_the_level_and_variant_and_adds_and_removes_the_house(site):
    party = Party(site, 2, houses=2)
    assert seats(party.host.page)[2:] == ["Owlbot bot", "Foxbot bot"]
    party.host.presses("Remove Owlbot")
    party.host.posts(f"{party.url}/settings", level=3)
    assert "3 of 8 seats · Level 3 · Standard" in party.people[1].visits(party.url).text
    party.host.visits(party.url)
    assert "Level 3 · Flash · round 1 of 3" in party.host.presses("Launch", variant="flash").text


def test_a_room_needs_3_seats_and_has_8(site):
    party = Party(site, 2)
    party.host.visits(party.url)
    assert "takes 3 players, and you are 2" in party.host.presses("Launch").refusal
    for _ in range(6):
        party.host.presses("Add the house")
    assert "All 8 seats are taken" in party.host.presses("Add the house").refusal


@pytest.mark.parametrize("action", ["settings", "house", "kick", "lock", "launch", "rematch"])
def test_only_the_host_hosts(site, action):
    party = Party(site, 3)
    for person in (party.people[1], site.guest("Stranger"), site.guest()):
        assert person.posts(f"{party.url}/{action}", seat=site.rows(Seat)[2].id).status == 403


def test_a_kicked_player_is_told_and_cannot_come_back(site):
    party = Party(site, 2)
    host, bo = party.people
    host.visits(party.url)
    assert seats(host.presses("Remove Bo")) == ["Ann (you) host"]
    assert bo.polls().response.headers["HX-Redirect"] == party.url
    assert bo.posts(party.url, name="Not Bo").heading == "You were removed from this room"


@pytest.mark.sqlite_by_default
def test_a_locked_full_finished_or_unknown_room_says_which_and_what_to_do(site):
    locked, full, finished = Party(site, 1), Party(site, 1, houses=7), Party(site, 3).launch()
    late = site.guest()
    door = late.visits(locked.url)
    locked.host.follows("More options")
    locked.host.presses("Lock")
    finished.play_out()
    assert late.presses("Join", on=door).heading == "This room is locked"
    for url, heading, advice in [
        (locked.url, "This room is locked", "Ask the host"),
        (full.url, "This room is full", "Start your own game"),
        (finished.url, "This game is finished", "Join to play the next"),
        ("/r/AAAAAA", "This code is unknown", "Check it"),
    ]:
        assert late.visits(url).heading == heading
        assert advice in late.page.text
    late.visits(locked.url)
    locked.host.follows("More options")
    locked.host.presses("Unlock")
    assert late.polls().buttons == ["Join"]


def test_while_the_host_is_away_the_longest_present_can_launch_too(site):
    party = Party(site, 4)
    ann, bo, cy, di = party.people
    party.wait(25, present=[cy, di])
    assert seats(di.visits(party.url))[:2] == ["Ann away host", "Bo away"]
    assert "Launch" not in di.page.buttons
    assert "Ann is away, so you can launch too" in cy.visits(party.url).text
    assert (
        "cannot remove the host" in cy.posts(f"{party.url}/kick", seat=site.rows(Seat)[0].id).text
    )

    assert "Launch" in ann.visits(party.url).buttons
    assert cy.posts(f"{party.url}/launch").status == 403

    party.wait(25, present=[bo, cy, di])
    bo.visits(party.url)
    assert bo.presses("Launch").heading == "Get ready"
    assert [seat.name for seat in site.rows(Seat, Seat.is_host)] == ["Bo"]


def test_hosting_passes_on_at_once_when_the_host_leaves(site):
    party = Party(site, 3)
    party.host.follows("More options")
    party.host.presses("Leave")
    assert seats(party.people[1].visits(party.url)) == ["Bo (you) host", "Cy"]


def test_a_lobby_that_stayed_open_for_two_hours_launches(site):
    party = Party(site, 3)
    party.host.visits(party.url)
    site.advance(hours=2)
    assert party.host.presses("Launch").heading == "Get ready"


def test_eight_guests_behind_one_address_all_play(site):
    page = Party(site, 8).launch().play_out()
    assert len(page.grids("copy")) == 64
    assert "About your link" not in page.text


def test_an_abandoned_lobby_and_its_guests_are_cleared_away(site):
    party = Party(site, 2)
    site.guest().plays_a_link()
    site.guest().creates_chain(visibility="private")
    site.member("ada")
    site.advance(hours=23)
    party.host.visits(party.url)
    site.advance(hours=23)
    assert len(site.rows(Lobby)) == 1
    site.advance(hours=1)
    assert party.host.polls().response.headers["HX-Refresh"] == "true"
    assert party.host.visits(party.url).heading == "This code is unknown"
    site.advance(hours=2)
    assert len(site.rows(Player)) == 2
    assert party.host.trains().heading == "Get ready"


def test_an_abandoned_room_that_was_played_closes_and_keeps_its_reveal(site):
    party = Party(site, 3).launch()
    party.play_out()
    site.advance(hours=25)
    assert party.host.visits(party.url).heading == "This room is finished"
    assert len(party.host.follows("See its last game").grids("copy")) == 9


def test_a_big_screen_in_the_hosts_browser_does_not_keep_the_host_present(site):
    party = Party(site, 3)
    party.host.visits(f"{party.url}/screen")
    party.wait(25, present=party.people[1:])
    party.host.polls()
    assert "Launch" in party.people[1].visits(party.url).buttons


def test_a_host_who_is_painting_has_no_deputy(site):
    party = Party(site, 3).launch()
    bo = party.people[1]
    party.start_round()
    bo.sends(bo.seen, after=30)
    assert bo.posts(f"{party.url}/kick", seat=site.rows(Seat)[2].id).status == 403


def test_a_namesake_of_24_letters_can_keep_the_name_that_they_were_given(site):
    party, name = Party(site, 1), "x" * 24
    for person in (site.guest(), site.guest()):
        person.joins(party.url, name)
    person.follows("More options")
    assert seats(person.presses("Rename"))[-1] == "x" * 21 + " 2 (you)"


def test_a_player_who_is_painting_is_not_away(site):
    party = Party(site, 3).launch()
    party.start_round()
    _, send, fields = party.host.page.form("Send")
    for _ in range(3):
        site.advance(seconds=10)
        party.host.client.post(send.replace("/send", "/draft"), data=fields)
    assert [seat.is_away for seat in site.rows(Seat)] == [False, True, True]
