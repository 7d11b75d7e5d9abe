"""One lobby, one game after another: who plays, the night's score, and the host's controls."""

import pytest

from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.matches import Match
from tests.kit.party import Party, seats
from tests.kit.people import forgetting, in_other_tints
from tests.kit.positions import played_once

pytestmark = pytest.mark.sqlite_by_default


def chooses(party, game, by=None):
    return (by or party.host).posts(f"{party.url}/game", game=game)


def night(page):
    rows = page.soup.select("li:has(data.night)")
    return {row.bdi.get_text(): int(row.select_one("data.night")["value"]) for row in rows}


def emblems(page, rows=".seats li"):
    return {row.bdi.get_text(): str(row.svg) for row in page.soup.select(rows)}


def run_out(site):
    while site.rows(Match)[-1].ended_at is None:
        site.advance(seconds=300)


@pytest.fixture
@played_once
def played(site):
    """A room that Cy won, ahead of Ann, Bo and Di."""
    party = Party(site, 4).launch()
    ann, bo, _, di = party.people
    changes = {ann: forgetting, bo: in_other_tints}
    party.play_out(changes=changes | {di: lambda grid: in_other_tints(forgetting(grid))})
    party.skip_show()
    return party


@pytest.mark.parametrize("game", ["room", "soul", "pathcat", "advent"])
def test_a_card_on_the_home_page_gives_a_code_in_one_tap_and_one_for_a_double_tap(site, game):
    person = site.guest()
    home = person.visits("/")
    (label,) = home.texts(f"button[name=game][value={game}]")
    assert label.endswith(" min · English words" if game == "advent" else " min")
    codes = {person.presses(label, on=home).figure("code") for _ in range(2)}
    assert [(lobby.code, lobby.game) for lobby in site.rows(Lobby)] == [(*codes, game)]
    assert person.page.values("value", "button[@name='game']") == [
        *("room", "soul", "pathcat", "advent")
    ]


def test_the_code_the_seats_the_chat_and_the_tv_carry_on_and_all_follow(site, played):
    bo, tv = played.people[1], site.guest()
    bo.posts(f"{played.url}/say", message="Again!")
    before = emblems(bo.visits(played.url), ".standings tbody tr")
    tv.visits(f"{played.url}/screen")
    assert chooses(played, " PathCat ").url == played.url
    for page in (bo.polls(), tv.polls()):
        assert "Path Cat" in page.text
        assert emblems(page) == before
        assert night(page) == {"Cy": 3, "Ann": 2, "Bo": 1, "Di": 0}
    assert bo.visits(played.url).texts(".chat li") == ["Bo: Again!"]
    assert len(set(before.values())) == 4


def test_both_addresses_lead_to_the_game_and_an_earlier_launch_opens_as_it_was(site, played):
    chooses(played, "pathcat")
    page = played.launch().host.page
    code = played.url[3:]
    assert played.host.visits(f"/m/{code}").heading == page.heading
    assert "pathcat.js" in page.html
    run_out(site)
    stranger = site.guest()
    assert len(stranger.visits(f"/r/{code}/reveal?launch=1").grids("copy")) == 16
    assert len(stranger.visits(f"/r/{code}/reveal").grids("copy")) == 16
    assert "Path Cat" in stranger.visits(f"/r/{code}/reveal?launch=2").text


def test_only_the_host_chooses_only_between_games_and_only_a_game(site):
    party = Party(site, 3)
    assert chooses(party, "soul", by=party.people[1]).status == 403
    assert chooses(party, "chess").refusal.startswith("Choose a game: Mnemosaic, The Soul")
    lobby = party.host.visits(party.url)
    party.launch()
    chooses(party, "soul")
    party.play_out()
    party.host.presses("The Soul Remembers For 2 · 10 min", on=lobby)  # A stale tab.
    assert site.rows(Lobby)[0].game == "room"


def test_a_game_that_is_chosen_again_has_the_settings_that_it_had(site):
    party = Party(site, 1, level=3, variant="mirror")
    chooses(party, "soul")
    assert "Level 3 · Mirror" in chooses(party, "room").text


def test_those_who_sat_out_play_first_and_nobody_loses_their_place(site):
    party = Party(site, 3, houses=2)
    assert seats(chooses(party, "soul")) == ["Ann (you) host", "Bo", "Cy Let play"]
    party.launch()
    assert party.people[2].visits(party.url).buttons == []
    run_out(site)
    party.host.posts(f"{party.url}/rematch")
    assert party.host.visits(party.url).texts(".seats bdi") == ["Ann", "Cy", "Bo"]
    assert "3 of 8 seats" in chooses(party, "room").text


def test_the_host_swaps_a_watcher_in_and_a_double_tap_swaps_once(site):
    party = Party(site, 4)
    lobby = chooses(party, "soul")
    for _ in range(2):
        page = party.host.presses("Let Di play in place of Bo", on=lobby)
    assert page.texts(".seats bdi") == ["Ann", "Di", "Bo", "Cy"]
    page = party.host.presses("Let Cy play in place of Ann")
    assert page.texts(".seats bdi")[:2] == ["Cy", "Di"]


def test_the_score_adds_up_outlasts_leaving_and_can_be_reset(site, played):
    ann, bo, cy, _ = played.people
    assert night(ann.page) == {"Cy": 3, "Ann": 2, "Bo": 1, "Di": 0}
    ann.presses("Rematch")
    cy.posts(f"{played.url}/leave")
    cy.joins(played.url, "Cy")
    played.launch().play_out(changes={cy: forgetting, ann: in_other_tints})
    played.skip_show()
    lobby = ann.presses("Rematch")
    assert night(lobby)["Cy"] == 4
    assert night(lobby)["Ann"] == 2
    assert "night" not in bo.visits("/me").html
    assert bo.posts(f"{played.url}/reset").status == 403
    ann.follows("More options")
    assert set(night(ann.presses("Reset the score")).values()) == {0}


def test_someone_whom_the_host_removed_takes_none_of_the_nights_points(site):
    party = Party(site, 4).launch()
    ann, _, cy, di = party.people
    changes = {ann: in_other_tints, cy: in_other_tints, di: in_other_tints}
    party.play_out(3, changes=changes)
    party.play_round([ann, cy], changes=changes)
    ann.visits(party.url)
    ann.presses("Remove Bo")
    party.play_round([di], changes=changes)
    assert "Bo" not in party.skip_show().texts(".tonight bdi")
    assert max(night(ann.page).values()) == 3


def test_a_launch_that_was_drawn_for_another_game_does_nothing(site):
    party = Party(site, 3)
    stale = party.host.visits(party.url)
    chooses(party, "advent")
    party.host.presses("Launch", on=stale)
    assert site.rows(Lobby)[0].launches == 0


def test_a_side_does_not_follow_its_seat_into_a_game_that_has_none(site):
    party = Party(site, 2)
    chooses(party, "advent")
    party.host.posts(f"{party.url}/side", side="heaven")
    chooses(party, "pathcat")
    assert "Heaven" not in party.launch().host.visits(party.url).html


def test_a_host_who_only_hosts_stays_the_host_when_a_deputy_launches(site):
    party = Party(site, 4)
    party.host.posts(f"{party.url}/only-host", only="yes")
    party.wait(25, present=party.people[1:])
    party.people[1].visits(party.url)
    party.people[1].presses("Launch")
    assert "Hold after this round" in party.host.visits(party.url).buttons


def test_a_game_with_one_person_scores_nothing(site):
    party = Party(site, 1, houses=2).launch()
    party.play_out(3)
    assert night(party.host.presses("Rematch")) == {"Ann": 0}


def test_a_host_who_only_hosts_has_every_control_and_a_spectators_view(site):
    party = Party(site, 4)
    host = party.people.pop(0)
    host.visits(f"{party.url}/options")
    assert "3 of 8 seats" in host.presses("Only host").text
    page = party.launch().host.page
    assert "You are watching" in page.text
    assert {"Hold after this round", "✕"} == set(page.buttons)
    assert "Next" in party.play_out().buttons
    assert "Ann (you) not playing host 0" in seats(chooses(party, "soul"))
    host.follows("More options")
    assert "Ann (you) Let play host 0" in seats(host.presses("Play too"))


@pytest.mark.parametrize("by_itself", [False, True])
def test_a_hold_lets_the_round_end_and_lasts_until_the_host_says_or_10_minutes(site, by_itself):
    party = Party(site, 3).launch()
    party.play_round()
    host, bo = party.people[:2]
    assert bo.posts(f"{party.url}/hold", held="yes").status == 403
    host.posts(f"{party.url}/hold", held="yes")
    party.play_round()
    assert "On hold before round 3" in bo.visits(party.url).text
    site.advance(seconds=599)
    assert "Ready" not in bo.visits(party.url).buttons
    if by_itself:
        site.advance(seconds=1)
    else:
        held = host.visits(party.url)
        for _ in range(2):
            host.presses("Carry on", on=held)
    assert bo.visits(party.url).seconds_left == 15
    assert "round 3 of 3" in bo.page.text
