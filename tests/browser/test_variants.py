import pytest
from playwright.sync_api import expect

from tests.kit.party import NAMES
from tests.kit.phones import gather, play_round

pytestmark = pytest.mark.usefixtures("time_stands_still")


def test_a_words_room_in_which_typing_is_never_disturbed(new_phone):
    ann, bo = phones = [new_phone(), new_phone(size=(320, 568))]
    gather(phones, level=3, variant="words")
    ann.presses("Add the house")
    ann.sees("3 of 8 seats")
    ann.presses("Launch")
    play_round(phones)

    ann.looks()
    text = ann.page.locator("textarea")
    ann.page.keyboard.type("blue 青  end")
    for _ in range(4):
        ann.page.keyboard.press("ArrowLeft")
    bo.looks()
    bo.page.keyboard.type("see example.org")
    bo.presses("Send")
    bo.sees("looks like a web address")
    expect(bo.page.locator("textarea")).to_have_value("see example.org")
    bo.page.fill("textarea", "descriptive " * 10)
    bo.sends()
    for digit in "12345":
        with ann.page.expect_response("**/draft"):
            ann.page.keyboard.type(digit)
            ann.page.evaluate("dispatchEvent(new Event('online'))")
    expect(text).to_have_value("blue 青 12345 end")
    expect(text).to_be_focused()
    ann.sees("4 of 12 words · 16 of 120 characters")
    ann.sends()

    for phone in phones:
        phone.presses("Ready")
        phone.sees("Paint the words")
        assert phone.fits_without_scrolling()
        phone.cell(0).tap()
        phone.sends()
    ann.presses("Skip")
    ann.sees("blue 青 12345 end")


def test_a_saboteur_room(new_phone, server):
    phones = [new_phone() for _ in range(5)]
    gather(phones, variant="saboteur")
    phones[0].presses("Launch")
    for phone in phones:
        phone.sees("Your role")
    (saboteur,) = (p for p in phones if p.page.get_by_text("You are the saboteur").count())
    server.skip(10)
    for _ in range(5):
        play_round(phones)
    name = NAMES[phones.index(saboteur)]
    phones[0].presses("Skip")
    for phone in phones:
        phone.presses(
            next(other for other in NAMES if other != name) if phone is saboteur else name
        )
    saboteur.sees("Unmasked!")
    expect(saboteur.page.locator(".culprit")).to_have_text(name)
