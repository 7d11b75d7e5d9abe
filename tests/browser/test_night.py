"""A whole evening on one code, with a TV."""

import signal

from playwright.sync_api import expect

from tests.kit.matches import a_valid_set, state_on
from tests.kit.people import forgetting
from tests.kit.phones import gather
from tests.kit.programs import eventually
from tests.kit.server import serving
from tests.kit.tv import assert_fits_a_tv

COUNT_TONES = """
window.tones = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
"""
MORPHS = "document.querySelector('[data-was]').getAnimations().length"


def expect_score(phone, **points):
    for name, value in points.items():
        own = phone.page.locator("li", has_text=name).locator("data.night").first
        expect(own).to_have_attribute("value", str(value))


def run_out(server, tv):
    eventually(lambda: tv.page.locator(".finale").count() or server.skip(30), 120)


def test_a_room_then_path_cat_then_the_soul_remembers_with_one_sitting_out(new_phone, tmp_path):
    with serving(tmp_path) as server, server.stopped_clock():
        ann, bo, cy = phones = [new_phone(on=server) for _ in range(3)]
        url = gather(phones)
        tv = new_phone(on=server, size=(1280, 720))
        tv.context.add_init_script(COUNT_TONES)
        tv.visits("/tv")
        tv.page.fill("[name=code]", url[3:].lower())
        tv.presses("Go")
        ann.presses("Launch")
        for _ in range(3):
            for cells, phone in enumerate((cy, ann, bo)):
                phone.plays(lambda grid, cells=cells: forgetting(grid, cells))

        ann.presses("Next")
        tv.page.locator("[data-show-step='1']").wait_for()
        assert tv.page.evaluate(MORPHS) == 1
        tv.page.emulate_media(reduced_motion="reduce")
        assert tv.page.evaluate(f"[{MORPHS}, tones]") == [0, 0]
        tv.presses("Sound on")
        bo.presses("👏")
        expect(tv.page.locator(".over-tv i")).to_have_text("👏")
        assert tv.page.evaluate("tones") > 0
        server.stop(signal.SIGKILL)
        ann.presses("Next")
        server.start()
        for each in (*phones, tv):
            each.page.locator("[data-show-step='2']").wait_for()
        ann.presses("Skip")
        tv.sees("Cy wins")
        expect_score(tv, Cy=3, Ann=2, Bo=1)

        ann.page.click("button[name=game][value=pathcat]")
        ann.sees("3 of 6 seats")
        ann.presses("Launch")
        for each in (*phones, tv):
            each.sees("Phase 1 of 7")
        bo.page.locator("#at-C3").tap()  # The game's own script has come with it.
        expect(bo.page.locator(".squares .cat")).to_be_visible()
        run_out(server, tv)  # Nobody moves, so the three share a place.
        expect_score(tv, Cy=6, Ann=5, Bo=4)

        ann.page.click("button[name=game][value=soul]")
        cy.sees("watching")
        ann.presses("Launch")
        for phone in (ann, bo):
            phone.presses("I have them")
        ann.sees("Find a set")
        for name in a_valid_set(state_on(server)).split():
            ann.page.locator(f".cells input[value={name}]").tap()
        ann.presses("Call")
        ann.sees("Your set is valid")
        expect(cy.button("Call")).to_have_count(0)
        run_out(server, tv)
        for each in (tv, cy):
            expect_score(each, Ann=8, Bo=6, Cy=6)
        tv.sees("Tonight, after 3 games")
        assert_fits_a_tv(tv.page)
