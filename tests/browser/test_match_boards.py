"""The three match boards on a phone that is held sideways, or that forces a dark mode."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.kit.matches import state_on
from tests.kit.spelling import a_word, deal_more

pytestmark = pytest.mark.usefixtures("time_stands_still")
sideways = pytest.mark.parametrize("size", [(640, 280), (568, 320), (844, 390)])

IN_SIGHT = """each => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  return fits && each.contains(hit) ? Math.min(right - left, bottom - top) : 0;
}"""


def smallest_in_sight(phone, selector):
    """In pixels. One that is off the screen or covered counts as 0."""
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return min(phone.page.locator(selector).evaluate_all(f"all => all.map({IN_SIGHT})"))


def plays(phone, game):
    phone.visits("/matches/new")
    phone.chooses(game=game)
    phone.presses("Play the house")
    phone.presses("Skip to the match")
    phone.page.locator("#panel").wait_for()


@sideways
def test_soul_shows_its_runes_its_clock_and_call_at_once(new_phone, server, size):
    phone = new_phone(size=size)
    plays(phone, "soul")
    assert smallest_in_sight(phone, ".criteria li, .clock")
    server.skip(50)
    phone.sees("Find a set")
    assert smallest_in_sight(phone, ".cells > *") >= 40
    assert smallest_in_sight(phone, "#panel > header .clock, #call .primary")


@sideways
def test_path_cat_keeps_its_board_and_targets_in_sight_while_you_pick(new_phone, server, size):
    phone = new_phone(size=size)
    plays(phone, "pathcat")
    phone.page.tap("#at-F6")
    expect(phone.page.locator(".squares .cat")).to_be_visible()
    phone.presses("Pick 1")
    expect(phone.button("Pick 1")).to_have_attribute("aria-pressed", "true")
    assert smallest_in_sight(phone, ".squares > label") >= 36
    assert smallest_in_sight(phone, ".targets li, .clock")
    phone.presses("Confirm")
    phone.visits("/rules/pathcat/try")
    phone.page.locator(".tiled").evaluate("board => board.scrollIntoView()")
    assert smallest_in_sight(phone, ".squares > button") >= 36


@sideways
def test_advent_shows_an_objective_the_tiles_and_add_at_once(new_phone, server, size):
    phone = new_phone(size=size)
    plays(phone, "advent")
    for bucket in range(3):
        phone.page.check(f"#bucket{bucket}-1")
    server.skip(60)
    phone.sees("You received")
    deal_more(server, "AEIOLNRST")
    phone.page.reload()
    phone.page.click(".top [for=sheet-words]")
    phone.page.locator(".objectives li").first.evaluate(
        "li => li.scrollIntoView({block: 'center'})"
    )
    assert smallest_in_sight(phone, ".objectives li:first-child, .clock")
    assert smallest_in_sight(phone, ".rack button, #word, #add") >= 40
    word, _ = a_word(state_on(server), 2)
    for tile in word:
        phone.page.tap(f".rack [value={tile}]")
    phone.page.locator(".offers label").first.wait_for()
    assert smallest_in_sight(phone, "#word, #add") >= 40
    phone.page.tap("#add")
    phone.sees(f"{word} for")


def force_dark(phone):
    session = phone.context.new_cdp_session(phone.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})


@pytest.mark.parametrize(
    ("game", "pieces"), [("soul", ".cells"), ("pathcat", ".squares"), ("advent", ".tray")]
)
def test_a_dark_mode_forced_on_a_dark_phone_changes_no_piece(new_phone, server, game, pieces):
    phone = new_phone(color_scheme="dark")
    plays(phone, game)
    server.skip(50)
    board = phone.page.locator(pieces).first
    before = board.screenshot()
    force_dark(phone)
    assert board.screenshot() == before


def test_a_dark_mode_that_no_page_can_refuse_leaves_each_rune_its_colours(new_phone):
    """Chromium ignores `color-scheme` when it is forced on a phone that prefers light."""
    phone = new_phone(color_scheme="light")
    phone.visits("/rules/soul/try?used=")

    def backgrounds_and_shapes():
        runes = phone.page.locator(".rune").all()
        pictures = [Image.open(BytesIO(rune.screenshot())).resize((40, 40), 0) for rune in runes]
        return [(each.getpixel((3, 20)), each.getpixel((20, 11))) for each in pictures]

    before = backgrounds_and_shapes()
    force_dark(phone)
    assert backgrounds_and_shapes() == before
