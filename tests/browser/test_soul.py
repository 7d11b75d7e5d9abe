import pytest
from playwright.sync_api import expect

from mnemosaic.rules.soul.sets import valid_sets
from tests.kit.matches import a_valid_set, state_on
from tests.kit.programs import eventually

pytestmark = pytest.mark.usefixtures("time_stands_still")


def tap(phone, cells):
    for name in cells:
        phone.page.locator(f".cells input[value={name}]").tap()


def to_the_board(ann, bo):
    ann.visits("/matches/new")
    ann.presses("Create match")
    bo.visits(f"/m/{ann.figure('code')}")
    bo.presses("Join")
    ann.sees("2 of 2 seats")
    ann.presses("Launch")
    ann.presses("I have them")
    bo.page.reload()
    bo.presses("I have them")
    bo.sees("Find a set")
    ann.sees("Find a set")


def spares(cells):
    return [name for name in ("A1", "B1", "C1", "D1", "A2", "B2", "C2") if name not in cells]


@pytest.mark.parametrize("way", ["tapped", "typed", "without script"])
def test_a_set_with_a_rune_just_taken_is_sent_whole_and_is_free(new_phone, server, way):
    ann, bo = new_phone(), new_phone(java_script_enabled=way != "without script")
    to_the_board(ann, bo)
    cells = a_valid_set(state_on(server)).split()
    first, second, *_ = spares(cells)
    if way == "typed":
        bo.page.fill("#cells", f"{cells[0]},{first}".lower())
    else:
        tap(bo, [cells[0], first])
    tap(ann, cells)
    ann.presses("Call")
    ann.sees("Your set is valid")
    if way == "without script":
        bo.presses("Refresh")
    bo.sees("A chosen rune is gone")
    tap(bo, [second])
    expect(bo.page.locator(".hole :checked")).to_have_value(cells[0])
    bo.presses("Call")
    bo.sees("has a used rune")
    state = state_on(server)
    assert (set(state.calls[-1].cells), state.scores) == ({cells[0], first, second}, (1, 0))


def test_what_is_chosen_while_a_move_is_on_its_way_stays_chosen(new_phone, server):
    ann, bo = new_phone(), new_phone()
    to_the_board(ann, bo)
    tap(ann, ["A1"])
    for label, name, answer, left in [
        ("Pass", "B1", "You passed", "A1 B1"),
        ("Call", "C1", "Next call in", "C1"),
    ]:
        ann.context.set_offline(True)
        ann.presses(label)
        tap(ann, [name])
        ann.context.set_offline(False)
        ann.sees(answer)
        expect(ann.page.locator("#cells")).to_have_value(left)


def test_without_script_the_lockout_goes_and_the_changes_come_with_no_reload(new_phone, server):
    ann, bo = new_phone(), new_phone(java_script_enabled=False)
    to_the_board(ann, bo)
    tap(bo, ["A1"])
    bo.presses("Call")
    server.skip(7)
    bo.presses("Refresh")
    bo.sees("Next call in")
    tap(bo, ["B1"])
    expect(bo.page.get_by_text("Next call in")).to_be_hidden(timeout=6000)
    news = bo.page.frame_locator("iframe")
    expect(news.get_by_role("heading")).to_contain_text("You -1")

    while state_on(server).number == 1:
        server.skip(10)
        calls = len(state_on(server).calls)
        ann.page.fill("#cells", any_valid_set(state_on(server)))
        ann.presses("Call")
        eventually(lambda calls=calls: len(state_on(server).calls) > calls)
    for change in state_on(server).changes_in(2):
        expect(news.get_by_text(change.text).last).to_be_in_viewport()
    expect(bo.page.locator(".cells :checked")).to_have_value("B1")
    news.get_by_role("link").click()
    bo.presses("I have them")


def any_valid_set(state):
    played = state.round
    spots, *_ = valid_sets(played.criteria, played.board, state.used_in(state.number))
    return " ".join(played.board.cells(spots))


def test_two_people(new_phone, server):
    ann, bo = new_phone(size=(320, 568)), new_phone()
    to_the_board(ann, bo)
    box = ann.button("Call").bounding_box()
    assert box["y"] + box["height"] <= 568

    cells = a_valid_set(state_on(server)).split()
    spare = spares(cells)[0]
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
    expect(bo.page.locator("#cells")).to_have_value(f"{spare} {cells[0]}")
    bo.sees("A chosen rune is gone")
    tap(bo, cells[:1])
    bo.sees("Find a set")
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
    phone.presses("Skip to the match")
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
        return phone.page.locator(".feed li", has_text="Owlbot:").count()

    eventually(the_bot_has_called)
    server.skip(3600)
    phone.sees("What the criteria were")
