"""The runner's side of the contract, for every registered game."""

import json
import re
from fractions import Fraction
from itertools import islice

import pytest
from sqlalchemy import update

from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.matches import Contender, LoggedMove, Match
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.simulation import replay
from mnemosaic.services.matches import runner
from mnemosaic.services.transaction import transaction
from tests.kit.matches import Table
from tests.kit.party import NAMES
from tests.kit.sabotage import without_tokens
from tests.rules.test_match_contract import OTHER_SECRETS

MOST_SECRETS = 8
"""At each moment. The rules' own contract tries them all, on views."""


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def test_a_match_has_the_rooms_lobby_at_its_own_address(site, game):
    table = Table(site, game, pace="original")
    lobby = table.host.visits(table.url)
    assert re.fullmatch(r"/m/[A-Z]{6}", table.url)
    assert lobby.texts(".seats span") == ["Ann (you)", "Bo"]
    assert lobby.texts(".seats li:first-child .badge") == ["host"]
    assert lobby.soup.select("svg.qr")
    assert "original pace" in lobby.text
    stranger = site.guest()
    stranger.visits("/")
    assert stranger.presses("Go", code=lobby.figure("code")).url == table.url


@pytest.mark.parametrize("choice", [{"game": "chess"}, {"pace": "slow"}])
def test_a_bad_choice_is_refused_with_its_cause(site, choice):
    person = site.guest()
    person.visits("/matches/new")
    assert "Choose" in person.presses("Create match", **choice).refusal


def test_the_workers_end_a_match_in_which_nobody_acts_and_the_house_takes_no_seat(site, game):
    size = GAMES[game].sizes[0]
    table = Table(site, game, people=size).launch()
    table.run_out(seconds=600)
    assert site.rows(LoggedMove) == []
    assert table.host.visits(table.url).figures("match-score") == [0] * size


@pytest.mark.sqlite_by_default
def test_the_workers_play_the_house_and_the_log_replays_to_the_saved_state(site, game):
    table = Table(site, game, people=1, strength=3).launch()
    for _ in range(30):
        site.advance(seconds=4)
    site.go_down(hours=3)
    table.run_out(seconds=20)
    match, log = table.match, [(m.at_ms, m.seat, m.action) for m in site.rows(LoggedMove)]
    size = len(site.rows(Contender))
    assert {seat for _, seat, _ in log} == {
        each.number for each in site.rows(Contender) if each.is_bot
    }
    assert match.version == table.game.version
    assert replay(table.game, int(match.seed, 16), size, match.settings, log) == table.state

    result = table.host.visits(table.url)
    transcript = json.loads(table.host.peeks(result.link("Transcript")).html)
    assert [Fraction(score) for score in transcript["scores"]] == [
        each.score for each in site.rows(Contender)
    ]
    page = table.host.follows("Replay")
    steps = int(re.search(r"step 0 of (\d+)", page.heading)[1])
    for step in range(1, steps + 1):
        assert f"step {step} of" in table.host.follows("Next").heading
    last = table.host.page
    assert table.host.follows("The result").heading == result.heading

    jumps = last.soup.select("[aria-label=Rounds] a")
    moved_in = dict.fromkeys(action.get("round") for _, _, action in log)
    rounds = {"soul": moved_in, "pathcat": "234567", "advent": "12345678"}[game]
    assert [jump.text for jump in jumps] == ["Start", *rounds]
    for jump in jumps:
        page = table.host.visits(jump["href"])
        assert page.texts("[aria-current=step]") == [jump.text]


@pytest.mark.sqlite_by_default
def test_the_home_page_leads_back_to_a_match_and_its_replay_back_to_the_rematch(site, game):
    table = Table(site, game, people=1).launch()
    table.host.visits("/")
    assert table.host.follows("Go back to it").url == table.url
    assert "in play" not in site.guest("Eve").visits("/").text
    table.run_out(seconds=3600)
    assert "in play" not in table.host.visits("/").text
    table.host.visits(f"{table.url}/replay")
    first = table.host.follows("To the result").url
    assert table.host.polls().status == 204
    table.host.presses("Rematch")
    assert not table.host.follows("The last game").soup.select("[http-equiv=refresh]")
    table.launch()
    assert not table.host.visits(first).soup.select("#panel")


def test_an_outage_stops_the_matchs_clock(site, game):
    table = Table(site, game).launch()
    before = table.look()[0].seconds_left
    site.go_down(hours=1)
    assert table.look()[0].seconds_left == before - 1.25


def test_the_house_takes_over_when_a_player_leaves_and_gives_the_seat_back(site, game):
    table = Table(site, game, people=GAMES[game].sizes[0]).launch()
    bo = table.people[1]
    bo.posts(f"{table.url}/leave")
    assert bo.posts(f"{table.url}/act", do="pass").status == 403
    for _ in range(20):
        site.advance(seconds=5)
    moves = len(site.rows(LoggedMove))
    assert moves
    bo.visits(table.url)
    bo.presses("Join")
    table.run_out(seconds=600)
    assert len(site.rows(LoggedMove)) == moves
    assert f"{table.game.title}: left" in bo.visits("/me").text


def test_leaving_a_match_is_warned_of_in_words_and_asked_about_by_script(site, game):
    table = Table(site, game)
    before = table.host.visits(f"{table.url}/options")
    during = table.launch().host.visits(f"{table.url}/options")
    assert all("You get no title" in page.text for page in (before, during))
    assert not before.soup.select("[data-confirm]")
    assert "You get no title" in during.soup.select_one("[action$=leave]")["data-confirm"]


@pytest.mark.sqlite_by_default
def test_a_player_who_left_is_marked_as_a_bot_only_until_they_come_back(site, game):
    table = Table(site, game, people=GAMES[game].sizes[0]).launch()
    *_, ann, bo = table.people
    bo.posts(f"{table.url}/leave")
    assert ann.visits(table.url).texts("main .badge") == ["bot"]
    bo.visits(table.url)
    assert bo.presses("Join").texts("main .badge") == []
    table.run_out(seconds=3600)
    assert bo.visits(table.url).texts(".yours small") == ["left and came back, so takes no title"]
    assert bo.visits(f"{table.url}/replay?step=1").texts("main .badge") == []
    assert "left and came back, place" in bo.visits("/me").text


@pytest.mark.parametrize(
    ("comes_back", "heading", "record"),
    [
        (True, "You win", "left and came back, place 1, with a score of 0 ·"),
        (False, "The house (for Bo) wins", "left ·"),
    ],
)
def test_a_win_after_leaving_goes_to_whoever_held_the_seat_and_brings_no_title(
    site, comes_back, heading, record
):
    table = Table(site).launch().to_the_board()
    ann, bo = table.people
    ann.presses("Call", cells="A1")
    bo.posts(f"{table.url}/leave")
    if comes_back:
        bo.visits(table.url)
        bo.presses("Join")
    table.run_out(seconds=3600)
    assert bo.visits(f"{table.url}/review").heading == heading
    profile = bo.visits("/me").text
    assert (f"Remembers: {record}" in profile, "Death Match winner" in profile) == (True, False)


def test_only_a_seat_acts_nobody_is_kicked_and_the_record_waits_for_the_end(site, game):
    table, stranger = Table(site, game).launch(), site.guest("Eve")
    assert stranger.posts(f"{table.url}/act", do="pass").status == 403
    assert (
        "cannot be removed"
        in table.host.posts(f"{table.url}/kick", seat=site.rows(Seat)[1].id).refusal
    )
    for person in (table.host, stranger):
        for record in ("review", "replay", "transcript"):
            assert person.visits(f"{table.url}/{record}").status == 404
    assert "too long" in table.host.posts(f"{table.url}/act", do="x" * 700).refusal


def test_a_rematch_is_a_new_match_and_the_last_one_stays_readable(site, game):
    table = Table(site, game).launch()
    table.run_out(seconds=600)
    heading = table.host.visits(table.url).heading
    table.host.presses("Rematch")
    table.launch()
    first, second = site.rows(Match)
    assert (first.seed != second.seed, second.ended_at) == (True, None)
    table.host.visits("/me")
    assert table.host.follows(table.game.title).texts("h1") == [heading]


def test_a_state_of_another_version_is_never_misread(site, game):
    table = Table(site, game).launch()
    site.change(update(Match).values(version=99))
    with pytest.raises(LookupError, match="version 99"):
        table.look()


@pytest.mark.sqlite_by_default
def test_changing_a_secret_leaves_the_other_seats_html_and_stamps_unchanged(site, game):
    table, tv = Table(site, game, people=GAMES[game].sizes[0]).launch(), site.guest()

    by_seat = [table.people[NAMES.index(each.name)] for each in site.rows(Contender)]

    def seen_by(seat):
        person, url = (tv, f"{table.url}/screen") if seat is None else (by_seat[seat], table.url)
        return without_tokens(person.visits(url))  # The poll's stamp is in the page.

    @transaction
    def save(before, after):
        match = runner.latest_match(runner.db.session.get_one(Lobby, table.match.lobby_id))
        runner.save(match, before, after, runner.match_time(match))

    compared = 0
    for _ in range(4):
        state = table.state
        table.look()
        for other, blind_seats in islice(OTHER_SECRETS[game](state), MOST_SECRETS):
            before = [seen_by(seat) for seat in blind_seats]
            with site.app.app_context():
                save(state, other)
            assert [seen_by(seat) for seat in blind_seats] == before
            compared += len(before)
            table.rig(state)
        site.advance(milliseconds=table.match.deadline_ms - table.match.state_at_ms)
    assert compared > 20
