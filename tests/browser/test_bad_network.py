"""What the sweep's single faults do not reach: clocks, closing tabs, reloads, and the scripts."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.kit.phones import gather
from tests.kit.programs import eventually

ONE, TWO = "b..../...../...../...../.....", "bb.../...../...../...../....."


@contextmanager
def losing(phone, pattern):
    """The server takes each such request, and no answer comes back."""

    def lose(route):
        route.fetch()
        route.abort()

    phone.page.route(pattern, lose)
    yield
    phone.page.unroute_all(behavior="wait")


def painting(phone):
    with phone.page.expect_response("**/hidden"):
        phone.creates_chain(visibility="private")
        phone.looks()
    with phone.page.expect_response("**/draft"):
        phone.cell(0).tap()


def test_at_its_own_zero_the_phone_sends_nothing_and_takes_the_servers_time(new_phone, server):
    phone = new_phone()
    phone.context.clock.install()
    with server.stopped_clock():  # As in an outage.
        painting(phone)
        sent = []
        phone.page.on("request", lambda request: sent.append(request.url.rpartition("/")[2]))
        phone.context.set_offline(True)
        phone.cell(1).tap()
        phone.context.clock.fast_forward(100_000)
        expect(phone.page.locator(".clock")).to_have_text("0:00")
        phone.context.set_offline(False)
        expect(phone.page.locator(".clock")).to_contain_text("1:2")
    assert set(sent) == {"draft"}
    assert str(phone.grid("copy")) == TWO


def test_a_closing_tab_saves_its_last_taps(new_phone, server):
    phone = new_phone()
    painting(phone)
    url = phone.page.url
    phone.cell(1).tap()
    phone.page.evaluate("localStorage.clear()")  # So only the server can know of that tap.
    phone.page.close(run_before_unload=True)
    phone.page = phone.context.new_page()
    eventually(lambda: TWO in phone.page.request.get(url).text())
    server.skip(93)
    phone.visits(url)
    phone.sees("your last saved draft was taken")
    assert str(phone.grid("copy")) == TWO


def test_a_copy_that_waits_for_the_network_stays_as_it_was_sent(new_phone):
    phone = new_phone()
    painting(phone)
    phone.context.set_offline(True)
    phone.presses("Send")
    phone.cell(1).tap()
    assert str(phone.grid("copy")) == ONE
    phone.context.set_offline(False)
    phone.sees("What you saw")
    assert str(phone.grid("copy")) == ONE


def test_a_repeated_ready_shows_the_whole_look_that_never_came(new_phone, server):
    phone = new_phone()
    phone.context.clock.install()
    with server.stopped_clock():
        phone.trains()
        with losing(phone, "**/ready"):
            phone.presses("Ready")
            phone.sees("No connection")
            server.skip(4)
        assert phone.page.locator(".look .clock").get_attribute("data-left") == "5000"


@pytest.mark.parametrize("reloads", [False, True])
def test_a_daily_whose_look_never_came_does_not_count(new_phone, server, reloads):
    phone = new_phone()
    phone.visits("/daily")
    with server.stopped_clock(), losing(phone, "**/daily"):
        phone.presses("Ready")
        phone.sees("No connection")
        server.skip(6)
        if reloads:
            phone.visits("/offline")
    if reloads:
        phone.visits("/daily")
    phone.sees("lost on the network")
    phone.presses("Skip this turn")
    phone.sees("The mosaic never reached you")
    expect(phone.page.locator("data.fidelity")).to_have_count(0)


def test_a_reload_during_a_look_that_came_is_no_lost_look(new_phone):
    phone = new_phone()
    phone.trains()
    phone.taps_ready()
    phone.page.locator(".look, .editor").wait_for()
    phone.page.reload()
    phone.sends()
    assert phone.figure("fidelity") == "0"


def test_an_outage_puts_a_matchs_countdown_back(new_phone, server):
    phone = new_phone()
    phone.context.clock.install()
    with server.stopped_clock():
        phone.visits("/matches/new?game=pathcat")
        phone.presses("Play the house")
        phone.presses("Skip to the match")
        phone.sees("Phase 1")
        phone.context.set_offline(True)
        phone.context.clock.fast_forward(60_000)
        expect(phone.page.locator(".clock")).to_contain_text("0:")
        phone.context.set_offline(False)
        expect(phone.page.locator(".clock")).to_contain_text("1:")


def test_the_launch_form_follows_another_tab_and_asks_about_who_is_away(new_phone, server):
    ann, bo = new_phone(), new_phone()
    url = gather([ann, bo])
    ann.presses("Add the house")
    other_tab = ann.context.new_page()
    other_tab.goto(url)
    other_tab.click("summary")
    for level in (3, 1, 2):
        other_tab.check(f"[name=level][value='{level}']")
    expect(ann.page.locator("[name=level][value='2']")).to_be_checked()
    bo.page.close()
    while not ann.page.locator("[data-away]").count():
        server.skip(21)
        ann.page.wait_for_timeout(500)
    asked = []
    ann.page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    ann.presses("Launch")
    ann.sees("Level 2")
    ann.sees("Get ready")
    assert "Bo" in asked[0]


@pytest.mark.parametrize("asset", ["site.js", "site.css"])
def test_a_page_whose_script_or_styles_were_lost_loads_them_by_itself(new_phone, asset):
    phone = new_phone()
    phone.page.route(f"**/{asset}*", lambda route: route.abort(), times=2)
    phone.page.goto("/train", wait_until="commit")
    is_whole = "() => window.network && getComputedStyle(document.body).margin == '0px'"
    phone.page.wait_for_function(is_whole)


def test_a_join_before_the_scripts_is_repeated_until_it_is_answered(new_phone):
    ann, bo = new_phone(), new_phone()
    url = gather([ann])
    bo.page.route("**/site.js*", lambda route: None)
    bo.page.goto(url, wait_until="commit")
    bo.button("Join").wait_for()
    bo.page.route(f"**{url}", lambda route: (route.fetch(), route.abort()), times=1)
    bo.presses("Join")
    bo.sees("(you)")
    bo.sees("2 of 8 seats")


def test_a_link_waits_for_the_network_and_for_the_act_before_it(new_phone):
    phone = new_phone(service_workers="block")
    phone.visits("/me")
    phone.context.set_offline(True)
    phone.page.fill("[name=name]", "Offline Otter")
    phone.presses("Save")
    phone.follows("Gallery")
    phone.context.set_offline(False)
    expect(phone.page.locator(".filters")).to_be_visible()
    phone.sees("Offline Otter")


def test_a_guest_who_joined_while_the_script_was_lost_still_follows_the_lobby(new_phone):
    ann, bo = new_phone(), new_phone()
    url = gather([ann])
    bo.page.route("**/site.js*", lambda route: route.abort())
    bo.visits(url)
    bo.page.fill("[name=name]", "x" * 30)
    bo.presses("Join")
    bo.sees("at most 24 characters")
    bo.page.fill("[name=name]", "Bo")
    bo.presses("Join")
    bo.sees("2 of 8 seats")
    bo.page.unroute_all()
    ann.presses("Add the house")
    bo.sees("3 of 8 seats")


def test_launch_takes_a_setting_whose_own_request_was_refused(new_phone):
    ann = new_phone()
    gather([ann])
    for seats in (2, 3):
        ann.presses("Add the house")
        ann.sees(f"{seats} of 8 seats")
    ann.page.route("**/settings*", lambda route: route.fulfill(status=408))
    ann.page.click("summary")
    ann.chooses(level=3)
    ann.sees("error 408")
    ann.presses("Launch")
    ann.sees("Level 3 · Standard · round 1")


def test_a_closing_tab_sends_the_act_that_was_waiting(new_phone):
    phone = new_phone()
    phone.visits("/me")
    phone.page.evaluate("() => { XMLHttpRequest.prototype.send = () => {} }")  # It never leaves.
    phone.page.fill("[name=name]", "Closing Crane")
    phone.presses("Save")
    phone.page.close(run_before_unload=True)
    eventually(lambda: "Closing Crane" in phone.context.request.get("/").text())
