import pytest
from playwright.sync_api import expect

from mnemosaic.rules.pathcat import GAME
from tests.kit.matches import state_on
from tests.kit.programs import eventually

pytestmark = pytest.mark.usefixtures("time_stands_still")


def gather_for_path_cat(host, guest):
    host.visits("/matches/new")
    host.chooses(game="pathcat")
    host.presses("Create match")
    guest.visits(f"/m/{host.figure('code')}")
    guest.presses("Join")
    host.sees("2 of 6 seats")
    host.presses("Launch")


def wait_for_the_bots(server, phase):
    def has_closed():
        view = GAME.view(state_on(server), None)
        return view.is_over or view.phase != phase or server.skip(0.2)

    eventually(has_closed)


def step(phone):
    phone.page.locator(".within-reach").first.tap()


def test_a_whole_match_of_two_people_and_four_bots(new_phone, server):
    ann, bo = phones = [new_phone(size=(320, 568)), new_phone()]
    gather_for_path_cat(ann, bo)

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
        wait_for_the_bots(server, phase)
    assert walked

    ann.sees("What each cat made")
    ann.follows("Replay")
    ann.follows("Next")
    ann.sees("step 1 of 6")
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


def a_walking_phase(new_phone, server):
    """With a second person, who keeps the phase open. A pick that is crowded out is tried again."""
    phone, other = new_phone(), new_phone()
    gather_for_path_cat(phone, other)
    phone.page.locator("#at-C3").tap()
    for phase in range(2, 8):
        phone.presses("Pick 1")
        expect(phone.button("Pick 1")).to_have_attribute("aria-pressed", "true")
        server.skip(90)
        phone.sees(f"Phase {phase} of 7")
        if phone.page.locator(".walker").count():
            break
    return phone


def test_moves_made_offline_arrive_in_order_and_a_stale_tab_erases_none(new_phone, server):
    phone = a_walking_phase(new_phone, server)
    stale = phone.context.new_page()
    stale.goto(phone.page.url)

    phone.context.set_offline(True)
    step(phone)
    phone.presses("Pick 1")
    step(phone)
    phone.presses("Pick 2")
    phone.presses("Confirm")
    path = phone.page.locator(".walker [name=cells]").input_value()
    phone.context.set_offline(False)
    phone.sees("Confirmed.")
    phone.sees(f"Saved: C3 → {path.replace(' ', ' → ')}")
    expect(phone.button("Pick 2")).to_have_attribute("aria-pressed", "true")

    stale.get_by_role("button", name="Pick 3").click()
    expect(stale.locator(".walker [name=cells]")).to_have_value(path)
    stale.get_by_text("Peek at a cat").click()
    stale.get_by_role("button", name="Peek at Foxbot").click()
    expect(stale.get_by_text("the cat of")).to_be_visible()
    expect(stale.get_by_text("Saved: C3")).to_be_visible()
