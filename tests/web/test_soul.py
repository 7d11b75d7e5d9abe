from functools import partial

import pytest

from mnemosaic.models.matches import LoggedMove
from tests.kit.matches import Table, a_valid_set
from tests.kit.people import HTMX
from tests.kit.positions import played_once
from tests.kit.site import all_at_once

pytestmark = pytest.mark.sqlite_by_default


@pytest.fixture
@played_once
def table(site):
    return Table(site).launch().to_the_board()


def scores(page):
    return [int(score) for score in page.texts(".scores b")]


def runes(page):
    return len(page.soup.select(".cells .rune"))


def test_the_lobby_and_its_door_state_the_rule_against_notes(site):
    table = Table(site, people=1)
    assert "No notes of any kind" in table.host.page.text
    table.host.presses("Remove Owlbot")
    assert "No notes of any kind" in site.guest().visits(table.url).text


def test_criteria_are_sent_only_while_their_window_is_open_with_or_without_a_worker(site):
    table = Table(site).launch()
    texts = [criterion.text for criterion in table.state.round.criteria]
    site.advance(seconds=29)
    page = table.host.visits(table.url)
    assert page.texts(".fleeting.tens-0.units-1 .criteria span") == texts
    site.advance(seconds=1, workers=False)
    page = table.host.visits(table.url)
    assert not any(text in page.text for text in texts)
    assert runes(page) >= 16


def test_a_valid_call_scores_removes_its_runes_and_locks_its_caller_out(site, table):
    ann, bo = table.people
    cells, before, form = a_valid_set(table.state), runes(ann.page), ann.page
    for _ in range(2):
        page = ann.presses("Call", on=form, cells=cells.lower())
    assert (scores(page), runes(page)) == ([1, 0], before - len(cells.split()))
    assert page.texts(".standing.valid [role=status]") == ["Your set is valid. Next call in"]
    assert f"You: {cells} is valid" in page.text
    assert "still locked out" in ann.presses("Call", cells="A1 B2").refusal
    assert ann.presses("Call", headers=HTMX, cells="a1,b2").form("Call")[2]["cells"] == "a1,b2"

    update = bo.polls()
    assert [tag["id"] for tag in update.soup.find_all(recursive=False)] == [
        "panel",
        "feed",
        "recollections",
    ]
    assert f"Ann: {cells} is valid" in update.text
    assert "has a used rune" in bo.presses("Call", cells=cells).text
    assert (scores(bo.page), "Next call in" in bo.page.text) == ([1, 0], False)
    site.advance(seconds=10)
    assert "Next call in" not in ann.polls().text


def test_an_invalid_call_costs_a_point_and_everyone_hears_only_the_ids(site, table):
    own = table.host.presses("Call", cells="A1")
    assert own.texts(".standing.invalid")[0].startswith("Your set fails criteri")
    assert "Passed ✓" in table.host.presses("Pass").buttons
    page = site.guest().visits(f"{table.url}/screen")
    assert page.texts(".rivals li > b") == ["−1", "0"]
    assert "Ann A1 fails criteri" in page.text
    assert not page.soup.select("form, .criteria")


def test_a_late_i_have_them_is_let_go(site):
    table = Table(site).launch()
    study = table.look()[0]
    site.advance(seconds=30)
    page = table.host.presses("I have them", on=study)
    assert ("Call" in page.buttons, page.texts(".refusal")) == (True, [])


def test_the_replay_shows_which_runes_were_taken_by_then_and_why_a_call_failed(site, table):
    ann, bo = table.people
    cells = a_valid_set(table.state)
    ann.presses("Call", cells=cells)
    site.advance(seconds=1)
    bo.presses("Call", cells=next(c for c in ("A1", "B1", "C1", "D1", "A2") if c not in cells))
    table.run_out()
    valid, failed = (ann.visits(f"{table.url}/replay?step={step}").soup for step in (3, 4))
    assert [len(page.select(".taken")) for page in (valid, failed)] == [0, len(cells.split())]
    assert not valid.select(".missed")
    assert "1. A set has" in failed.select_one(".missed .feed").text


def test_two_calls_racing_for_one_rune_give_one_point(table):
    cells = a_valid_set(table.state)
    all_at_once(partial(person.presses, "Call", cells=cells) for person in table.people)
    assert sorted(table.state.scores) == [0, 1]


def test_a_delayed_verdict_comes_with_the_lockouts_end_and_the_same_form_queues_a_fallback(site):
    table = Table(site, verdicts="delayed").launch().to_the_board()
    ann, bo = table.people
    cells = a_valid_set(table.state)
    assert "awaits its verdict" in ann.presses("Call", cells=cells).text
    assert "queue one fallback" in bo.presses("Call", cells=cells).text
    spare = next(name for name in ("A1", "B1", "C1", "D1", "A2") if name not in cells)
    assert f"Fallback: {spare}" in bo.presses("Call", cells=spare).text
    assert "Fallback" not in ann.visits(table.url).text
    site.advance(seconds=10)
    assert scores(ann.visits(table.url)) == [1, -1]


def test_memory_is_private_keeps_the_selection_and_ends_on_time(site, table):
    ann, bo = table.people
    criteria = table.state.round.criteria
    page = ann.presses("Recall 2", headers=HTMX, cells="A1")
    assert page.texts(".recollection .criteria span") == [criteria[1].text]
    assert page.form("Call")[2]["cells"] == "A1"
    assert "Ann invoked Ember, to recall" in bo.visits(table.url).text
    assert not bo.page.soup.select(".criteria")
    assert len(bo.presses("Recall all").texts(".recollection .criteria span")) == len(criteria)
    ann.visits(table.url)
    site.advance(seconds=15)
    assert not ann.polls().soup.select(".recollection")
    assert bo.polls().status == 204


def test_time_gives_a_head_start_in_which_the_opponent_sees_no_rune(site):
    table = Table(site).launch()
    ann, bo = table.people
    assert "You start 20 s early" in ann.presses("Long head start", on=table.look()[0]).text
    table.to_the_board()
    assert (runes(ann.page) > 0, runes(bo.page)) == (True, 0)
    ann.presses("Call", cells=a_valid_set(table.state))
    assert "is valid" in bo.visits(table.url).text
    site.advance(seconds=20)
    assert runes(bo.visits(table.url))


def test_without_script_a_refresh_keeps_the_selection_and_is_no_move(site, table):
    moves = len(site.rows(LoggedMove))
    page = table.host.presses("Refresh", cells="A1 B2")
    assert [box["value"] for box in page.soup.select(".cells [checked]")] == ["A1", "B2"]
    assert page.soup.select_one("#cells")["value"] == ""
    assert len(site.rows(LoggedMove)) == moves


def test_without_script_a_player_who_has_passed_is_brought_to_the_changes(table):
    assert table.host.presses("Pass").soup.select_one("noscript meta")["content"].startswith("3;")


def reload_of(page):
    meta = page.soup.select_one("meta[http-equiv=refresh]")
    return meta and int(meta["content"].partition(";")[0])


def news(person):
    return person.peeks(person.page.soup.select_one("noscript iframe")["src"])


def test_without_script_a_chosen_rune_that_is_taken_stays_chosen_and_the_call_is_free(table):
    ann, bo = table.people
    cells = a_valid_set(table.state).split()
    chosen = [cells[0], next(c for c in ("A1", "B1", "C1", "D1", "A2") if c not in cells)]
    ann.presses("Call", cells=" ".join(cells))
    assert bo.visits(table.url).soup.select_one(".gone").has_attr("hidden")
    page = bo.presses("Refresh", cells=" ".join(chosen))
    assert {box["value"] for box in page.soup.select(".cells :checked:enabled")} == set(chosen)
    assert [box["value"] for box in page.soup.select(".hole :enabled")] == cells[:1]
    assert page.texts(".gone:not([hidden])") == ["A chosen rune is gone, so this call is free."]
    page = bo.presses("Call", cells=" ".join(chosen))
    assert (scores(page), page.texts(".locked")) == ([1, 0], [])


@pytest.mark.parametrize("label", ["Refresh", "Call"])
def test_a_selection_does_not_pass_to_the_next_board(site, table, label):
    site.advance(seconds=121)
    page = table.host.presses(label, cells="A1 B2")
    assert (page.heading, page.soup.select(".cells :checked")) == ("Round 2 of 5", [])
    assert page.form("Call")[2]["cells"] == ""


def test_without_script_a_lockout_goes_on_time_and_no_reload_comes_before_the_rounds_end(site):
    table = Table(site, verdicts="delayed").launch().to_the_board()
    ann = table.host
    ann.presses("Recall 1")
    page = ann.presses("Call", cells=a_valid_set(table.state))
    assert "Next call in" in page.texts(".fleeting.tens-1.units-0")[0]
    assert reload_of(page) == 90
    site.advance(seconds=4)
    assert "You can call again in under 6" in news(ann).text
    site.advance(seconds=6)
    assert (news(ann).heading, "call again" in news(ann).text) == ("Now: You 1, Bo 0", False)


def test_without_script_a_head_start_ends_with_no_reload_but_for_the_one_who_waits(site):
    table = Table(site).launch()
    table.host.presses("Long head start", on=table.look()[0])
    assert [reload_of(page) for page in table.to_the_board().look()] == [None, 3]


def test_without_script_a_player_who_has_passed_can_stop_the_reloads_to_call(table):
    table.host.presses("Pass")
    assert reload_of(table.host.follows("Stop it")) == 90


def test_without_script_a_frame_shows_the_changes_of_an_early_end_while_they_last(site, table):
    ann, bo = table.people
    assert reload_of(news(ann)) == 2
    for person in table.people:
        person.posts(f"{table.url}/act", do="pass")
    changes = [change.text for change in table.state.changes_in(2)]
    site.advance(seconds=10 * len(changes) - 1)
    frame = news(ann)
    shown = frame.texts(".fleeting.tens-0.units-1 .criteria span")
    assert [line.partition(" ")[2] for line in shown] == changes
    assert (reload_of(frame), frame.soup.select_one("a[target=_top]")["href"]) == (1, table.url)
    assert not site.guest("Eve").peeks(frame.url).soup.select(".criteria")
    site.advance(seconds=1, workers=False)
    assert news(ann).text == "Round 2: go on ›"
    table.run_out(seconds=3600)
    assert (news(bo).link("This board is over"), reload_of(news(bo))) == (table.url, None)


def test_only_the_news_may_be_framed_and_only_by_the_site(table):
    pages = news(table.host), table.host.visits(table.url)
    policies = [page.response.headers["Content-Security-Policy"] for page in pages]
    assert [each.partition("frame-ancestors ")[2] for each in policies] == ["'self'", "'none'"]


def test_the_replay_counts_a_delayed_call_and_a_fallback_from_the_step_that_shows_it(site):
    table = Table(site, verdicts="delayed").launch().to_the_board()
    ann, bo = table.people
    cells = a_valid_set(table.state)
    spare = next(name for name in ("A1", "B1", "C1", "D1", "A2") if name not in cells)
    for person, called in ((ann, cells), (bo, cells), (bo, spare)):
        person.presses("Call", cells=called)
    ann.presses("Pass")
    table.run_out(seconds=600)
    steps = [ann.visits(f"{table.url}/replay?step={step}") for step in range(2, 7)]
    assert [scores(page) for page in steps] == [[0, 0], [1, 0], [1, 0], [1, -1], [1, -1]]
    assert [page.texts(".feed .verdict") for page in steps[1:3]] == [["+1"], ["0"]]


def test_a_recollection_that_outlasts_its_round_says_so(table):
    table.host.presses("Recall all")
    for person in table.people:
        person.presses("Pass")
    assert "As it was in round 1" in table.host.visits(table.url).text


def test_the_winner_gets_a_title_and_the_review_explains_the_match(site, table):
    ann, bo = table.people
    ann.signs_up("ann")
    table.look()
    criteria = table.state.round.criteria
    ann.presses("Call", cells=a_valid_set(table.state))
    bo.presses("Call", cells=bo.visits(table.url).soup.select_one(".cells :enabled")["value"])
    for person in table.people:
        person.presses("Pass")
    assert "Memorise what changes" in bo.page.text
    table.run_out(seconds=600)
    page = bo.visits(table.url)
    assert page.heading == "Ann wins"
    first_round = page.soup.select_one(".reviewed")
    assert [tag.get_text() for tag in first_round.select(".criteria span")] == [
        c.text for c in criteria
    ]
    assert first_round.select(".feed small")
    assert "Missed:" in first_round.get_text()
    profile = site.guest().visits("/players/ann")
    assert "Death Match winner × 1 · for winning a match" in profile.text
    assert table.url not in profile.html


def test_one_person_plays_the_house_at_once(site):
    person = site.guest()
    person.visits("/matches/new")
    person.presses("Play the house")
    assert "Memorise the criteria" in person.presses("Skip to the match").text


def test_the_rules_credit_the_designers_and_lead_to_a_guided_round(site):
    person = site.guest()
    assert "e_is_cool and elara" in person.visits("/rules/soul").text
    person.follows("Try a guided round")
    person.follows("Show the board")
    assert "fails criterion 3" in person.presses("Call", cells="b1 a3").text
    assert "Z9" in person.presses("Call", cells="z9").refusal
    for cells in ("A1 C3", "C2 B1", "B3 C1"):
        person.presses("Call", cells=cells)
    assert person.page.heading == "You found them all"
