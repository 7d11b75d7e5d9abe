"""A party, and Draw."""

import re

from playwright.sync_api import expect

from mnemosaic.config import load_settings
from tests.kit.party import DRAWINGS
from tests.kit.phones import gather
from tests.kit.remote import RemoteSite


def adds_houses(host, up_to):
    for seats in range(host.page.locator(".seats li").count(), up_to):
        host.presses("Add the house")
        host.sees(f"{seats + 1} of ")


def test_the_ninth_gets_in_by_one_tap_of_the_host_and_a_crowds_list_stays_open(new_phone):
    ann, ivy = new_phone(), new_phone()
    url = gather([ann])
    adds_houses(ann, 8)
    ivy.visits(url)
    ann.presses("Make it a party")
    ann.sees("8 of 40 seats")
    expect(ann.page.locator("[name=size][value=party]")).to_be_checked()
    adds_houses(ann, 13)
    ann.page.click("#everyone summary")
    ivy.page.fill("[name=name]", "Ivy")
    ivy.presses("Join")
    expect(ann.button("Remove Ivy")).to_be_visible()


def test_the_last_of_a_party_is_told_to_hurry_while_painting(new_phone, server, time_stands_still):
    slow = new_phone()
    url = gather([slow], size="party")
    site = RemoteSite(load_settings(server.data_dir, {}), server, server.url, [server.port])
    others = [site.guest() for _ in range(4)]
    for person in others:
        person.joins(url, "Quick")
    slow.presses("Launch")
    slow.looks()
    for person in others:
        person.visits(url)
        mosaic = person.presses("Ready").grid("mosaic")
        person.presses("Done looking")
        person.presses("Send", grid=mosaic)
    slow.sees("20 seconds at most")
    # It is drawn at its next tick, and would take a minute to run down that far.
    expect(slow.page.locator(".clock")).to_have_text(re.compile(r"^0:(20|1)"))


def test_drawing_undoing_clearing_a_reload_and_a_guess(new_phone, time_stands_still):
    ann = new_phone()
    gather([ann], variant="draw")
    adds_houses(ann, 3)
    ann.presses("Launch")
    ann.presses("Ready")
    title, picture = ann.page.locator("[name=title]"), DRAWINGS[2]
    ann.paints(picture)
    ann.presses("Clear")
    assert ann.grid("copy").is_blank
    ann.presses("Undo")
    ann.presses("Give me an idea")
    expect(title).not_to_have_value("")
    title.fill("")
    title.press_sequentially("Busy ogre\n")  # Each letter is a brush's key too.
    assert (ann.grid("copy"), ann.fits_without_scrolling()) == (picture, True)
    ann.page.route("**/draft", lambda route: route.abort())
    ann.page.reload()
    expect(title).to_have_value("Busy ogre")
    assert ann.grid("copy") == picture
    ann.page.unroute("**/draft")
    ann.sends()
    ann.looks()
    ann.cell(0).tap()
    ann.sends()
    ann.presses("Ready")
    ann.page.fill("[name=guess]", "A toaster")
    ann.page.keyboard.press("Enter")
    ann.sees("Your guess is sent")
    ann.sees("Ann drew “Busy ogre”")
