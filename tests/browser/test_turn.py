from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from mnemosaic.rules.mosaic.grid import Grid

IS_SAVED = "() => !('text' in JSON.parse(localStorage['mnemosaic-draft']))"

# Notes the clock's first reading on each screen, and where its grid is, before either can change.
WATCH = """
window.screens = [];
new MutationObserver(() => {
  const screen = document.querySelector(".look, .editor");
  if (screen && screen !== window.lastScreen) {
    window.lastScreen = screen;
    const { x, y, width } = screen.querySelector(".grid").getBoundingClientRect();
    screens.push({ clock: screen.querySelector(".clock").textContent, box: [x, y, width] });
  }
}).observe(document, { childList: true, subtree: true });
"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_with_a_fast_phone_clock_and_no_network_the_mosaic_gives_way_to_the_editor(new_phone):
    phone = new_phone()
    phone.context.clock.set_system_time(datetime.now(UTC) + timedelta(days=30, minutes=10))
    phone.context.add_init_script(WATCH)
    phone.trains()
    mosaic = phone.taps_ready()
    phone.context.set_offline(True)
    phone.sees("Rebuild it")
    look, editor = phone.page.evaluate("screens")
    assert (look["clock"], editor["clock"]) == ("5", "1:30")
    assert look["box"] == editor["box"]
    assert str(mosaic) not in phone.page.content()


def test_back_reload_and_a_second_tab_show_the_same_draft_and_no_mosaic(new_phone, server):
    phone = new_phone()
    phone.trains()
    mosaic = phone.looks()
    with phone.page.expect_response("**/draft"):
        phone.cell(0).tap()
    phone.cell(1).tap()  # This one is only on the phone so far.
    server.skip(30)
    second_tab = phone.context.new_page()
    phone.page.go_back()
    for move in (phone.page.go_forward, phone.page.reload, lambda: second_tab.goto(phone.page.url)):
        page = move().frame.page
        expect(page.locator("[name=grid]")).to_have_value("bb.../...../...../...../.....")
        assert int(page.locator(".clock").get_attribute("data-left")) <= 60_000
        assert str(mosaic) not in page.content()


def test_a_draft_saved_while_a_page_is_on_its_way_reaches_that_page(new_phone):
    phone = new_phone()
    phone.trains()
    phone.looks()

    def deliver_late(route):
        stale = route.fetch()
        with phone.page.expect_response("**/draft"):
            phone.cell(0).tap()
        phone.page.wait_for_function(IS_SAVED)
        route.fulfill(response=stale)

    second_tab = phone.context.new_page()
    second_tab.route(phone.page.url, deliver_late)
    second_tab.goto(phone.page.url)
    expect(second_tab.locator("[name=grid]")).to_have_value("b..../...../...../...../.....")


def test_on_a_320_px_screen_everything_fits_and_ten_quick_taps_all_register(new_phone):
    phone = new_phone(size=(320, 568))
    phone.creates_chain(level=3, variant="mirror", visibility="private")
    phone.looks()
    assert phone.fits_without_scrolling()
    assert phone.cell(0).bounding_box()["width"] >= 40
    for point in [centre(phone.cell(spot)) for spot in range(10)]:
        phone.page.touchscreen.tap(*point)
    assert phone.grid("copy").filled == list(range(10))


def test_tap_again_to_erase_drag_to_paint_and_undo(new_phone):
    phone = new_phone()
    phone.trains()
    phone.looks()
    phone.cell(24).tap()
    phone.cell(24).tap()
    phone.page.mouse.move(*centre(phone.cell(0)))
    phone.page.mouse.down()
    phone.page.mouse.move(*centre(phone.cell(3)), steps=12)
    phone.page.mouse.up()
    assert phone.grid("copy").filled == [0, 1, 2, 3]
    phone.presses("Undo")
    assert phone.grid("copy").is_blank
    phone.presses("Undo")
    assert phone.grid("copy").filled == [24]


def test_a_turn_by_keyboard(new_phone):
    phone = new_phone()
    phone.trains(level=3)
    phone.looks()
    for key in ["Tab", "ArrowRight", "ArrowDown", "ArrowDown", "o", "Space"]:
        phone.page.keyboard.press(key)
    expect(phone.page.locator("[aria-live]")).to_have_text("B3, blue, disc")
    for key in ["ArrowUp", "r", "p", "Enter", "Tab", "Tab", "Tab", "Tab", "Enter"]:
        phone.page.keyboard.press(key)
    phone.sees("What you saw")
    assert phone.grid("copy") == Grid.blank(6).with_cell(13, "bo").with_cell(7, "r")


def test_a_turn_without_script(new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.trains(variant="flash")
    mosaic = phone.taps_ready()
    phone.sees("Rebuild it")
    assert str(mosaic) not in phone.page.content()
    phone.paints(mosaic)
    phone.presses("Send")
    assert phone.figure("points") == "1300"


def test_without_script_css_hides_the_mosaic_even_if_the_refresh_never_comes(new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.trains(variant="flash")
    phone.button("Ready").wait_for()
    phone.page.route(phone.page.url, lambda route: route.fulfill(status=204))
    phone.taps_ready()
    phone.sees("Remember this")
    expect(phone.page.locator("[data-role=mosaic]")).to_be_hidden()


def test_a_blank_is_refused_in_place_and_a_copy_sent_offline_arrives_later(new_phone):
    phone = new_phone()
    phone.creates_chain(visibility="private")
    mosaic = phone.looks()
    phone.presses("Send")
    phone.sees("Paint at least one cell")
    phone.context.set_offline(True)
    phone.paints(mosaic)
    phone.presses("Send")
    phone.sees("No connection")
    phone.context.set_offline(False)
    assert phone.figure("fidelity") == "1000"


@pytest.mark.parametrize(("cells", "outcome"), [([7], "to the next player"), ([], "ran out")])
def test_at_zero_the_page_moves_on_by_itself(new_phone, server, cells, outcome):
    phone = new_phone()
    with phone.page.expect_response("**/hidden"):
        phone.creates_chain(visibility="private")
        phone.looks()
    for spot in cells:
        phone.cell(spot).tap()
    server.skip(88)
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.sees(outcome)


def test_a_stale_second_tab_takes_up_the_saved_draft_and_never_erases_it(new_phone, server):
    phone = new_phone()
    phone.creates_chain(visibility="private")
    phone.looks()
    stale = phone.context.new_page()
    stale.goto(phone.page.url)
    with phone.page.expect_response("**/draft"):
        phone.cell(0).tap()
    phone.page.wait_for_function(IS_SAVED)
    phone.page.close()
    stale.evaluate("dispatchEvent(new Event('online'))")
    expect(stale.locator("[name=grid]")).to_have_value("b..../...../...../...../.....")
    server.skip(93)
    stale.evaluate("dispatchEvent(new Event('online'))")
    expect(stale.get_by_text("Yours goes to the next player")).to_be_visible()


def test_a_ready_whose_answer_hangs_is_sent_again(new_phone):
    phone = new_phone()
    phone.trains()
    phone.page.wait_for_load_state()
    phone.page.route("**/ready", lambda route: None, times=1)
    assert phone.looks().filled
