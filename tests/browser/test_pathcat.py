import pytest
from playwright.sync_api import expect

from tests.kit.programs import eventually

pytestmark = pytest.mark.usefixtures("time_stands_still")


def step(phone):
    phone.page.locator(".within-reach").first.tap()


def test_a_whole_match_of_two_people_and_four_bots(new_phone, server):
    ann, bo = phones = [new_phone(size=(320, 568)), new_phone()]
    ann.visits("/matches/new")
    ann.chooses(game="pathcat")
    ann.presses("Create match")
    bo.visits(f"/m/{ann.figure('code')}")
    bo.presses("Join")
    ann.sees("2 of 6 seats")
    ann.presses("Launch")

    walked = 0
    for phase in range(1, 8):
        for number, phone in enumerate(phones, 1):
            phone.sees(f"Phase {phase} of 7")
            if phase == 1:
                phone.page.locator("#at-C3").tap()
                expect(phone.page.locator(".squares .cat")).to_be_visible()
            elif phone.page.locator(".walker").count():
                walk_while_the_other_chats(phone, phones[number % 2], f"hello {walked}")
                walked += 1
            if phase < 7:
                phone.presses(f"Pick {number}")
                expect(phone.button(f"Pick {number}")).to_have_attribute("aria-pressed", "true")
        for phone in phones:
            phone.presses("Confirm")
            expect(
                phone.page.locator(f"[name=do][value=confirm] ~ [name=phase][value='{phase}']")
            ).to_have_count(0)
        eventually(
            lambda at=phase: server.skip(2) or not ann.page.get_by_text(f"Phase {at} of").count()
        )
    assert walked

    ann.sees("What each cat made")
    ann.follows("Replay")
    ann.follows("Next move")
    ann.sees("move 1 of 6")
    expect(ann.page.locator(".walks polyline")).to_have_count(6)


def walk_while_the_other_chats(phone, other, message):
    path = phone.page.locator(".walker [name=cells]")
    step(phone)
    first = path.input_value()
    if message == "hello 0":
        other.page.fill("#chat", message)
        other.presses("Say")
        phone.sees(message)
        step(phone)
        phone.presses("Undo")
        expect(path).to_have_value(first)
    step(phone)
    phone.sees(f"→ {path.input_value().replace(' ', ' → ')}")
