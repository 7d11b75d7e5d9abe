from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from mnemosaic.jobs.dispatcher import Dispatcher
from mnemosaic.models.matches import LoggedMove
from mnemosaic.rules.pathcat import guided
from mnemosaic.services.chance import rng
from tests.kit.matches import Table, walks
from tests.kit.people import HTMX
from tests.kit.positions import played_once

pytestmark = pytest.mark.sqlite_by_default


@pytest.fixture
@played_once
def table(site):
    """Six people, so that no bot's pick gets in the way, on a board that is always the same."""
    with patch.object(rng, "getrandbits", Random(1).getrandbits):
        table = Table(site, "pathcat", people=6).launch()
    table.look()
    return table


def first_phase(table, picks):
    for person, pick in zip(table.people, picks, strict=True):
        person.presses("Place my cat", cells="C3")
        if pick:
            person.presses(f"Pick {pick}")
    for person in table.people:
        person.presses("Confirm")
    return table.look()


def test_the_house_takes_the_empty_seats_at_the_launch_and_frees_them_for_a_rematch(site):
    table = Table(site, "pathcat").launch()
    assert table.look()[0].texts(".cats .badge") == ["bot"] * 4
    table.run_out(seconds=3600)
    table.look()
    assert "2 of 6 seats" in table.host.presses("Rematch").text


def test_the_pick_buttons_say_when_they_work_and_a_failed_pick_says_why(table):
    assert "if 4 or 5 of you pick that number" in table.host.page.text
    pages = first_phase(table, [2, 2, 2, 2, 3, 6])
    assert "Your 2 failed: more than 3 players picked it" in pages[0].text
    assert "Walk 1 to 3 steps" in pages[4].text
    assert "Your 6 failed: it takes all six" in pages[5].text
    assert pages[0].texts(".cats small") == ["stays put"] * 4 + ["walks 1–3", "stays put"]


def test_a_path_shows_its_values_and_either_can_be_changed_until_the_deadline(site, table):
    first_phase(table, [4, 4, 4, 4, 1, 1])
    ann, view = table.host, table.game.view(table.state, 0)
    steps, walk = next((s, w) for s, w in walks(view, 4) + walks(view, 5) if len(w.options) > 1)
    page = ann.presses("Walk", cells=steps.lower())
    assert len(page.texts(".values .equation")) == len(walk.options)
    assert page.soup.select(".values button")[0]["aria-pressed"] == "true"
    ann.presses("Confirm")
    page = ann.presses(page.texts(".values button")[1], on=ann.page)
    assert table.game.view(table.state, 0).me.value == walk.options[1].value
    assert "Confirm" in page.buttons


def test_an_illegal_path_pick_or_peek_is_refused_and_the_earlier_submission_stands(table):
    first_phase(table, [1, 1, 1, 2, 2, 2])
    ann = table.host
    ann.presses("Walk", cells="C4 C5")
    ann.presses("Pick 3")
    before = table.state
    assert "F6" in ann.presses("Walk", cells="C4 F6").refusal
    assert "Saved: C3 → C4 → C5" in ann.page.text
    assert ann.presses("Pick 1", number=7).refusal
    assert ann.presses("Peek at Bo", seat=0).refusal
    assert table.state == before


def test_a_path_with_no_expression_is_saved_with_a_warning(table):
    first_phase(table, [1, 1, 1, 2, 2, 2])
    view = table.game.view(table.state, 0)
    steps = next(s for s, walk in walks(view, 1) + walks(view, 2) if not walk.options)
    page = table.host.presses("Walk", cells=steps)
    assert "would score nothing" in page.text
    assert "Saved:" in page.text


@pytest.mark.parametrize(
    ("cat", "steps", "advice"),
    [
        ("B3", "C3", "No expression starts on ×"),
        ("B3", "C3 D3", "No expression starts on ×"),
        ("C3", "D3", "Walk on, and end on a digit"),
        ("D3", "E3 F3", "Walk on, and end on a digit"),
        ("C3", "D3 E3 F3", "walking on cannot mend it"),
        ("C4", "B4", "no exact fraction"),
        ("C4", "B4 A4", "Walk on, and end on a digit"),  # To the 7, for √(2 + 7).
        ("C4", "B4 B5", "walking on cannot mend it"),  # √2 ÷ stays inexact by 1, 5 or 6.
    ],
)
def test_the_advice_on_a_path_with_no_value_suits_that_path(table, cat, steps, advice):
    first_phase(table, [1, 1, 1, 2, 2, 2])
    table.rig(replace(table.state, board=guided.BOARD, starts=(cat,) * 6))
    (said,) = table.host.presses("Walk", cells=steps).texts(".values [role=status]")
    assert advice in said


def test_a_peek_costs_a_garnet_answers_at_once_and_tells_nobody(table):
    first_phase(table, [1, 1, 1, 2, 2, 2])
    ann, bo, *_ = table.people
    page = ann.presses("Peek at Bo")
    assert "the cat of Bo was on C3" in page.text
    assert "and 1 garnet." in page.text
    assert bo.polls().status == 204


def test_pledges_and_chat_arrive_as_text_and_touch_no_form(table):
    ann, bo, *_ = table.people
    ann.presses("Pledge 4")
    ann.presses("Say", message="<b>all</b> on 4")
    update = bo.polls()
    assert "pledges 4" in update.text
    assert update.texts("#pledged") == ["Pledged: 4 by 1"]
    assert "Ann: <b>all</b> on 4" in update.text
    assert not update.soup.select("form, input")
    assert bo.presses("Pick 4", headers=HTMX).soup.select_one("#chat").has_attr("hx-preserve")


def test_at_the_24_hour_pace_the_inbox_says_when_it_is_your_move(site):
    table = Table(site, "pathcat", people=1, pace="original").launch()
    ann = table.host
    ann.visits("/inbox")
    assert ann.follows("It is your move").url == table.url
    ann.presses("Confirm")
    assert "It is your move" not in ann.inbox
    for _ in range(10):
        site.advance(seconds=5)
    assert "Phase 2" in ann.visits(table.url).heading
    assert "It is your move" in ann.inbox
    table.run_out(seconds=86_400)
    assert ("It is your move" in ann.inbox, "Your match is over" in ann.inbox) == (False, True)
    site.advance(hours=23)
    assert "Rematch" in ann.visits(table.url).buttons


def test_bots_that_wake_together_answer_a_pledge_one_by_one_and_settle(site):
    table = Table(site, "pathcat", people=1).launch()
    for phase in range(1, 5):
        assert table.look()[0].heading == f"Phase {phase} of 7"
        for label in ("Pledge 4", "Pick 4", "Confirm"):
            table.host.presses(label)
        for _ in range(60):  # One pass at a time, so that bots that never settle hang nothing.
            site.advance(seconds=0.5, workers=False)
            with site.app.app_context():
                Dispatcher(redis=None).dispatch()
            if table.game.view(table.state, 0).phase != phase:
                break


def test_a_quick_match_stays_out_of_the_inbox(table):
    assert "Nothing is waiting" in table.host.inbox


def test_if_nobody_moves_there_is_a_vote_whose_title_goes_on_the_profile(site, table):
    site.advance(seconds=7 * 90)
    assert table.look()[0].heading == "The vote"
    assert "You have yet to vote" in table.host.page.text
    assert "You have yet to" not in table.host.presses("Bo").text
    site.advance(seconds=90)
    assert "Elimination Candidate × 1" in table.people[1].visits("/me").text
    assert len(site.rows(LoggedMove)) == 1


def test_the_replay_shows_all_six_cats_at_each_step(site):
    table = Table(site, "pathcat", people=1).launch()
    table.run_out(seconds=45)
    table.look()
    pages = [table.host.follows("Replay"), *(table.host.follows("Next") for _ in range(6))]
    assert [len(page.soup.select(".walks polyline")) for page in pages] == [6] * 7
    assert any(page.soup.select(".equation") for page in pages)


def test_the_rules_credit_the_designer_and_lead_to_a_guided_move(site):
    person = site.guest()
    assert "jkittykitkat" in person.visits("/rules/pathcat").text
    person.follows("Try a guided move")
    assert person.presses("Walk", cells="Z9").refusal
    assert person.presses("Walk", cells=guided.SCORING_STEPS).heading == "That scores!"
