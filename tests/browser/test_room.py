import signal

import pytest
from playwright.sync_api import expect

from tests.kit.phones import gather, play_round
from tests.kit.server import serving

NOTE_COMFORTS = """
window.buzzes = window.wakeLocks = 0;
navigator.vibrate = () => buzzes++;
navigator.wakeLock.request = async () => {
  wakeLocks++;
  return Object.assign(new EventTarget(), { release() {} });
};
"""
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
pytestmark = pytest.mark.usefixtures("time_stands_still")


def test_a_room_of_3_with_a_player_who_has_no_script_and_a_tv(new_phone):
    ann, bo, cy = phones = [new_phone(), new_phone(java_script_enabled=False), new_phone()]
    ann.context.add_init_script(NOTE_COMFORTS)
    url = gather(phones)
    tv = new_phone(size=(1280, 720))
    tv.visits(f"{url}/screen")
    tv.sees("Cy")
    ann.presses("Launch")
    tv.sees("Round 1 of 3")
    for _ in range(3):
        play_round(phones)
    assert ann.page.evaluate("[buzzes, wakeLocks]") == [3, 1]

    ann.presses("Next")
    for each in (*phones, tv):
        expect(each.page.locator("[data-show-step='1'] .last .grid")).to_be_visible()
    expect(cy.page.locator(".drift [data-role=copy]:visible")).to_have_count(0)
    cy.presses("Skip")
    expect(cy.page.locator(".drift [data-role=copy]:visible")).to_have_count(9)
    ann.presses("Skip")
    bo.sees("Average points")
    ann.presses("Rematch")
    cy.follows("Go to the lobby")
    cy.sees("Waiting for Ann to launch")


def test_a_room_of_8(new_phone):
    phones = [new_phone() for _ in range(8)]
    gather(phones)
    phones[0].presses("Launch")
    for _ in range(8):
        play_round(phones)
    phones[0].presses("Skip")
    expect(phones[0].page.locator(".drift [data-role=copy]:visible")).to_have_count(64)


def test_polls_rest_in_a_hidden_tab_spare_a_form_and_outlast_a_lost_network(new_phone):
    ann, bo = new_phone(), new_phone()
    url = gather([ann])
    ann.context.set_offline(True)
    ann.sees("No connection")
    ann.presses("Add the house")
    ann.context.set_offline(False)
    ann.sees("2 of 8 seats")
    expect(ann.page.locator("#notice")).to_be_empty()

    ann.follows("More options")
    ann.page.fill("[name=name]", "Half typ")
    with ann.page.expect_response(lambda answer: "/poll" in answer.url and answer.status == 200):
        bo.visits(url)
        bo.presses("Join")
    expect(ann.page.locator("[name=name]")).to_have_value("Half typ")
    expect(ann.page.locator("[name=name]")).to_be_focused()

    ann.page.evaluate(SET_HIDDEN, True)
    polls = []
    ann.page.on("request", polls.append)
    ann.page.wait_for_function("() => document.querySelector('[data-poll]').beats > 0")
    polls.clear()
    beats = ann.page.evaluate("document.querySelector('[data-poll]').beats")
    ann.page.wait_for_function(
        "n => document.querySelector('[data-poll]').beats > n + 1", arg=beats
    )
    assert polls == []
    with ann.page.expect_request("**/poll?*"):
        ann.page.evaluate(SET_HIDDEN, False)

    ann.visits("/gallery")
    ann.page.go_back()
    expect(ann.page.locator("header .brand")).to_be_visible()


def test_a_phone_locked_for_a_minute_wakes_to_the_current_round(new_phone, server):
    ann, bo = phones = [new_phone(), new_phone()]
    gather(phones)
    ann.presses("Add the house")
    ann.sees("3 of 8 seats")
    ann.presses("Launch")
    ann.looks()
    bo.sees("Get ready")
    bo.page.evaluate(SET_HIDDEN, True)
    server.skip(60)
    ann.cell(0).tap()
    ann.sends()
    bo.page.evaluate(SET_HIDDEN, False)
    bo.sees("Round 2 of 3")
    assert bo.looks().filled


def test_killing_the_server_in_mid_round_loses_no_copy(new_phone, tmp_path):
    with serving(tmp_path) as server:
        phone = new_phone(on=server)
        phone.visits("/")
        phone.page.get_by_text("More ways to play").click()
        phone.presses("Play two bots Three quick rounds")
        phone.paints(phone.looks())
        server.stop(signal.SIGKILL)
        phone.presses("Send")
        phone.sees("No connection")
        server.start()
        assert phone.figure("fidelity") == "1000"
        phone.sees("Round 2 of 3")


def test_an_invitation_asks_for_no_script_until_its_form_is_touched(new_phone):
    bo = new_phone()
    bo.visits(gather([new_phone()]))
    assert bo.page.locator("script[src]").count() == 0
    bo.page.fill("[name=name]", "Bo")
    bo.page.wait_for_function("() => window.network")


def test_join_works_before_the_scripts_have_arrived(new_phone):
    ann, bo, held = new_phone(), new_phone(), []
    url = gather([ann])
    bo.page.route("**/site.js*", lambda route: held.append(route))
    bo.page.goto(url, wait_until="commit")
    bo.presses("Join")
    bo.sees("2 of 8 seats")
    (script,) = held  # A second one would mean that the page was loaded again.
    script.continue_()
    ann.presses("Add the house")
    bo.sees("3 of 8 seats")
