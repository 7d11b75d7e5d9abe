"""One document plays each match game twice, while a TV follows."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("time_stands_still")

STYLES_IN_USE = """[...document.querySelectorAll("link[rel=stylesheet]")]
  .filter((link) => link.sheet && matchMedia(link.media).matches)
  .map((link) => link.href.match(/(\\w+)\\.css/)[1])
  .filter((name) => name !== "site")"""
SCRIPTS = """[...document.scripts].filter((each) => each.src)
  .map((each) => each.src.match(/(\\w+)\\.js/)[1]).sort()"""


def soul(phone, server):
    phone.sees("Memorise the criteria")
    server.skip(40)
    expect(phone.page.locator("#cells")).to_have_value("")
    phone.page.tap(".cells [value=B2]")
    expect(phone.page.locator("#cells")).to_have_value("B2")


def pathcat(phone, server):
    phone.page.tap("#at-C3")
    expect(phone.page.locator(".squares .cat")).to_be_visible()


def advent(phone, server):
    for bucket in range(3):
        phone.page.check(f"#bucket{bucket}-1")
    phone.sees("Not saved yet: choose your gift")
    server.skip(60)
    phone.sees("You received")
    phone.page.click(".top [for=sheet-words]")
    tile = phone.page.locator(".rack button").first
    tile.tap()
    expect(phone.page.locator("#word")).to_have_value(tile.get_attribute("value"))


def test_each_game_brings_its_own_script_and_styles_and_only_once(new_phone, server):
    phone, tv = new_phone(), new_phone(size=(1280, 720))
    phone.visits("/")
    phone.presses("Play with friends")
    tv.visits(f"/r/{phone.figure('code')}/screen")
    for each in (phone, tv):
        each.page.evaluate("window.isSameDocument = true")
    for plays in (advent, soul, pathcat) * 2:
        game = plays.__name__
        phone.page.click(f"button[name=game][value={game}]")
        phone.page.locator(f"[name=game][value={game}][aria-pressed=true]").wait_for()
        if game == "soul":
            phone.presses("Add the house")
        phone.presses("Launch")
        phone.page.locator(f"main.{game}").wait_for()
        phone.page.wait_for_function(f"() => {STYLES_IN_USE}.join() === '{game}'")
        plays(phone, server)
        expect(tv.page.locator(f".arena.of-{game}")).to_have_css("display", "flex")
        server.skip(7200)
        for each in (phone, tv):
            each.page.locator(".podium").first.wait_for()
    scripts = [name for name in phone.page.evaluate(SCRIPTS) if name != "room"]
    assert scripts == ["advent", "pathcat", "site", "soul"]
    assert [each.page.evaluate("window.isSameDocument") for each in (phone, tv)] == [True, True]
    assert tv.context.cookies() == []
    expect(tv.button("Sound on")).to_have_count(1)
