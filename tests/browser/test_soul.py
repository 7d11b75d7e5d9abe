import pytest
from playwright.sync_api import expect

from tests.kit.matches import a_valid_set, state_on
from tests.kit.programs import eventually

pytestmark = pytest.mark.usefixtures("time_stands_still")


def tap(phone, cells):
    for name in cells:
        phone.page.locator(f".cells input[value={name}]").tap()


def test_two_people(new_phone, server):
    ann, bo = new_phone(size=(320, 568)), new_phone()
    ann.visits("/matches/new")
    ann.presses("Create match")
    bo.visits(f"/m/{ann.figure('code')}")
    bo.presses("Join")
    ann.sees("2 of 2 seats")
    ann.presses("Launch")
    for phone in (ann, bo):
        phone.presses("I have them")
    ann.sees("Find a set")
    box = ann.button("Call").bounding_box()
    assert box["y"] + box["height"] <= 568

    cells = a_valid_set(state_on(server)).split()
    spare = next(name for name in ("A1", "B1", "C1", "D1", "A2") if name not in cells)
    tap(bo, [spare, cells[0]])
    tap(ann, cells)
    ann.context.set_offline(True)
    ann.presses("Call")
    tap(ann, [spare])  # The retry must not take this along.
    ann.sees("No connection")
    ann.context.set_offline(False)
    ann.sees("Your set is valid")
    expect(ann.button("Call")).to_be_disabled()
    bo.sees("is valid")
    expect(bo.page.locator("#cells")).to_have_value(spare)
    expect(bo.page.locator(".cells :checked")).to_have_value(spare)

    bo.page.get_by_text("Invoke a spirit").click()
    bo.presses("Recall 1")
    bo.sees("Your spirit remembers")
    expect(bo.page.locator("#cells")).to_have_value(spare)
    server.skip(15)
    expect(bo.page.locator(".recollection")).to_have_count(0)
    expect(ann.button("Call")).to_be_enabled()

    server.skip(3600)
    bo.sees("Death Match winner")
    bo.follows("Replay")
    bo.follows("Next")
    bo.sees("step 1 of")


def test_a_person_against_the_bot_whose_criteria_vanish_even_offline(new_phone, server):
    phone = new_phone()
    phone.visits("/matches/new")
    phone.page.click("summary")
    phone.chooses(strength=3)
    phone.presses("Play the house")
    phone.sees("Memorise the criteria")
    server.skip(27)
    phone.page.reload()
    phone.context.set_offline(True)
    expect(phone.page.locator(".criteria")).to_have_count(0)
    server.skip(3)
    phone.context.set_offline(False)
    phone.sees("Find a set")

    def the_bot_has_called():
        server.skip(1)
        return phone.page.locator(".feed li", has_text="The house:").count()

    eventually(the_bot_has_called)
    server.skip(3600)
    phone.sees("What the criteria were")
