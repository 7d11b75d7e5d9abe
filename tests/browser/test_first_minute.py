import pytest
from playwright.sync_api import expect

from tests.kit.people import forgetting
from tests.kit.server import serving

ENDS_MS = "document.getAnimations().map(each => each.effect.getComputedTiming().endTime)"
SEEK = """(ms) => document.getAnimations().forEach((each) => {
  each.pause();
  each.currentTime = ms;
})"""
COLOURS = "cells => cells.map(cell => getComputedStyle(cell).backgroundColor)"
SHOWN = "all => all.filter(each => getComputedStyle(each).opacity === '1').length"
MOVING = "all => all.flatMap(each => each.getAnimations({subtree: true})).length"


def colours(phone, grid):
    return phone.page.locator(f"{grid} i").evaluate_all(COLOURS)


def test_a_newcomer_plays_sees_their_copy_drift_and_a_friend_plays_next(new_phone, tmp_path):
    with serving(tmp_path) as server:
        phone, friend = new_phone(on=server), new_phone(on=server, java_script_enabled=False)
        phone.visits("/")
        assert phone.fits_without_scrolling()
        phone.presses("Play a link")
        copy = forgetting(phone.looks())
        phone.paints(copy)
        server.skip(5)  # Or the result may have to say that it came too fast.
        phone.sends()
        assert phone.fits_without_scrolling()
        phone.follows("See one drift now")
        phone.sees("Watch it drift")
        assert (phone.grid("original"), phone.fits_without_scrolling()) == (copy, True)
        # With 5 s to look, that leaves 47 of the first minute for three taps and the painting.
        assert max(phone.page.evaluate(ENDS_MS)) <= 8000

        first, second = ".copies > :nth-child(1)", ".copies > :nth-child(2)"
        for moment, shown, is_as_before in [(0, 1, True), (2400, 2, False), (8000, 6, False)]:
            phone.page.evaluate(SEEK, moment)
            assert phone.page.locator(".copies > *").evaluate_all(SHOWN) == shown
            assert (colours(phone, first) == colours(phone, second)) == is_as_before

        phone.page.get_by_text("Send it to a friend").click()
        expect(phone.button("Share")).to_be_visible()
        friend.visits(phone.page.get_by_label("Link to share").input_value())
        friend.sees("asks you to play")
        friend.button("Play a link").press("Enter")
        friend.button("Ready").press("Enter")
        assert friend.grid("mosaic") == copy


def test_on_the_home_page_a_copy_arrives_as_the_grid_before_it_and_then_changes(new_phone):
    phone = new_phone()
    phone.visits("/")
    for moment, is_as_before in [(800, True), (1900, False)]:
        phone.page.evaluate(SEEK, moment)
        grids = [colours(phone, f".strip > :nth-child({place})") for place in (1, 2)]
        assert (grids[0] == grids[1]) == is_as_before


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_under_reduced_motion_both_drifts_stand_still(new_phone, motion, moves):
    phone = new_phone(reduced_motion=motion)
    phone.visits("/")
    assert bool(phone.page.locator(".strip").evaluate_all(MOVING)) == moves
    phone.creates_chain(visibility="private")
    phone.plays()
    phone.follows("See one drift now")
    expect(phone.page.locator(".trail .grid")).to_have_count(6)
    assert bool(phone.page.locator(".copies, .trail").evaluate_all(MOVING)) == moves
