"""What real phones do to a page: lie on their side, darken it, translate it, and sleep."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from mnemosaic.rules.mosaic.grid import Grid
from tests.kit.phones import gather

# As Chrome's translator does: other words, in two <font> elements, in place of each text.
TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found.filter((each) => each.data.trim() && each.parentNode.translate)) {
    const [outer, inner] = [0, 1].map(() => document.createElement("font"));
    outer.appendChild(inner).textContent = [...text.data].reverse().join("");
    text.replaceWith(outer);
  }
}"""

# Like Safari's, it is refused until the page has had a tap.
WAKE_LOCK = """
window.locks = [];
let isTapped = false;
addEventListener("touchend", () => (isTapped = true), true);
navigator.wakeLock.request = async () => {
  if (!isTapped) throw new DOMException("", "NotAllowedError");
  const lock = new EventTarget();
  lock.release = async () => {
    lock.released = true;
    lock.dispatchEvent(new Event("release"));
  };
  locks.push(lock);
  return lock;
};
"""

LATER = "document.getAnimations().forEach((each) => each.finish())"
CONTROL_AT = "({ x, y }) => document.elementFromPoint(x, y).closest('a, button')?.textContent"


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def painting(new_phone, **options):
    phone = new_phone(**options)
    phone.trains()
    phone.looks()
    return phone


def play_with_the_house(phone):
    """From the lobby to the reveal."""
    for seats in (2, 3):
        phone.presses("Add the house")
        phone.sees(f"{seats} of 8 seats")
    phone.presses("Launch")
    for _ in range(3):
        phone.plays()
    phone.follows("See the reveal")


def touches(phone, *steps):
    """Each step is an event, and the cells that have a finger on them."""
    devtools = phone.context.new_cdp_session(phone.page)
    for event, *spots in steps:
        fingers = [{"id": id, **centre(phone.cell(spot))} for id, spot in enumerate(spots)]
        devtools.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": fingers})


@pytest.mark.parametrize("size", [(360, 640), (640, 280)])
def test_a_fast_swipe_paints_every_cell_on_its_line_and_is_undone_at_once(new_phone, size):
    phone = painting(new_phone, size=size)
    touches(phone, ("touchStart", 0), ("touchMove", 4), ("touchMove", 20), ("touchEnd",))
    assert phone.grid("copy").filled == [0, 1, 2, 3, 4, 8, 12, 16, 20]
    phone.presses("Undo")
    assert phone.grid("copy").is_blank


def test_no_line_is_drawn_from_one_thumb_to_the_other(new_phone):
    phone = painting(new_phone)
    phone.page.locator(".grid").evaluate("grid => grid.style.touchAction = 'none'")
    touches(phone, ("touchStart", 0), ("touchStart", 0, 4), ("touchMove", 5, 4), ("touchEnd",))
    assert phone.grid("copy").filled == [0, 4]


def test_a_mouse_that_goes_round_the_grid_paints_nothing_across_it(new_phone):
    phone = painting(new_phone)
    first, last = centre(phone.cell(0)), centre(phone.cell(4))
    phone.page.mouse.move(**first)
    phone.page.mouse.down()
    for x, y in [(first["x"], 10), (last["x"], 10), last.values()]:
        phone.page.mouse.move(x, y)
    assert phone.grid("copy").filled == [0, 4]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_forced_dark_mode_changes_no_tint(new_phone, time_stands_still, scheme):
    phone = new_phone(color_scheme=scheme)
    devtools = phone.context.new_cdp_session(phone.page)

    def colour(selector):
        """The commonest."""
        picture = Image.open(BytesIO(phone.page.locator(selector).first.screenshot()))
        return sorted(picture.convert("RGB").getcolors(picture.width * picture.height))[-1][1]

    def changed(*selectors):
        seen = []
        for is_forced in (False, True):
            devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": is_forced})
            seen.append({selector: colour(selector) for selector in selectors})
        return [selector for selector in selectors if seen[0][selector] != seen[1][selector]]

    phone.visits("/daily")
    phone.presses("Ready")
    phone.chooses(tint="y")
    phone.cell(0).tap()
    faults = changed(".grid .y", ".grid > :last-child", ".brushes .y", ".brushes .b")
    assert colour(".grid .y") == (0xFF, 0xE8, 0x73)
    phone.sends()
    for _ in range(2):
        phone.trains()
        phone.looks()
        phone.cell(0).tap()
        phone.sends()
    phone.visits("/me")
    faults += changed(".heat .y", ".heat [class='']")
    gather([phone])
    phone.presses("Add the house")
    assert faults + changed(".seats .in-y", ".qr") == []


def test_a_translated_reveal_still_steps(new_phone, time_stands_still):
    phone = new_phone()
    gather([phone])
    play_with_the_house(phone)
    for step in range(2):
        phone.page.locator(f"[data-show-step='{step}']").wait_for()
        phone.page.evaluate(TRANSLATE)
        phone.page.locator("#next font font").last.tap()
    phone.page.locator("[data-show-step='2']").wait_for()


def test_a_translated_editor_still_paints_undoes_and_sends(new_phone):
    phone = painting(new_phone)
    phone.page.evaluate(TRANSLATE)
    phone.cell(0).tap()
    phone.cell(1).tap()
    phone.page.locator("[data-undo] font font").tap()
    phone.page.locator(".primary font font").tap()
    phone.sees("What you saw")
    assert phone.grid("copy").filled == [0]


def test_a_translated_summary_still_brings_what_it_unfolds_into_sight(new_phone):
    phone = new_phone(size=(360, 480))
    phone.visits("/matches/new")
    phone.page.evaluate(TRANSLATE)
    phone.page.evaluate("document.querySelector('summary font font').click()")
    expect(phone.page.locator("[name=side]").last).to_be_in_viewport()


def test_a_wake_lock_that_was_refused_or_released_is_asked_for_again(new_phone):
    phone = new_phone()
    phone.context.add_init_script(WAKE_LOCK)
    phone.trains()
    phone.looks()

    def holds(*expected):
        phone.page.wait_for_function(f"() => locks.length === {len(expected)}", timeout=5000)
        assert phone.page.evaluate("locks.map((lock) => !lock.released)") == list(expected)

    holds()
    phone.cell(0).tap()
    holds(True)
    phone.page.evaluate("locks[0].release()")
    holds(False, True)
    phone.cell(1).tap()
    phone.sends()
    holds(False, False)


def freeze(phone):
    """However slow the machine, each screen is now brand new until `LATER`."""
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})


def double_taps(phone, label, then):
    """The second tap comes as the next screen shows, which must stay."""
    phone.button(label).wait_for()
    phone.page.wait_for_load_state()
    phone.page.evaluate(LATER)
    point = centre(phone.button(label))
    point["y"] += 15  # Above a footer, only its lower half shares a spot with a pinned button.
    phone.page.touchscreen.tap(**point)
    phone.button(then).wait_for()
    phone.page.wait_for_load_state()
    assert phone.page.evaluate(CONTROL_AT, point) is None
    phone.page.touchscreen.tap(**point)
    phone.page.evaluate(LATER)
    assert phone.button(then).is_visible()
    return phone.page.evaluate(CONTROL_AT, point)


@pytest.mark.parametrize("has_script", [True, False])
def test_a_double_tap_skips_no_screen_of_a_turn(new_phone, time_stands_still, has_script):
    phone = new_phone(taps_twice=True, java_script_enabled=has_script)
    phone.trains()
    phone.looks()
    phone.paints(Grid.blank(5).with_cell(0, "b"))
    freeze(phone)
    assert double_taps(phone, "Send", then="Train again") == "Gallery"


def test_a_double_tap_neither_launches_nor_calls_a_rematch(new_phone, time_stands_still):
    phone = new_phone(taps_twice=True)
    gather([phone])
    play_with_the_house(phone)
    freeze(phone)
    double_taps(phone, "Skip", then="Rematch")
    phone.button("Rematch").scroll_into_view_if_needed()
    double_taps(phone, "Rematch", then="Launch")
    phone.visits("/matches/new")
    assert double_taps(phone, "Create match", then="Launch") == "Launch"


def test_a_refused_editor_takes_paint_at_once(new_phone):
    phone = new_phone(taps_twice=True)
    phone.creates_chain(visibility="private")
    phone.looks()
    freeze(phone)
    phone.button("Send").press("Enter")
    phone.sees("Paint at least one cell")
    phone.page.touchscreen.tap(**centre(phone.cell(7)))
    assert phone.grid("copy").filled == [7]
    double_taps(phone, "Send", then="Tell me when it is revealed")
