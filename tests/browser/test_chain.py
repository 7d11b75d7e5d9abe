from playwright.sync_api import expect

from tests.kit.people import forgetting
from tests.kit.server import serving


def test_six_guests_play_one_chain_to_the_gallery(new_phone, tmp_path):
    with serving(tmp_path) as server:
        seen = []
        for _ in range(6):
            phone = new_phone(on=server)
            phone.visits("/")
            phone.presses("Play a link")
            seen.append(phone.plays(forgetting))
        assert seen[1:] == [forgetting(grid) for grid in seen[:-1]]
        phone.follows("See how it drifted")
        phone.sees("The last copy keeps")

        reader = new_phone(on=server)
        reader.visits("/gallery")
        reader.follows("of the original kept")
        expect(reader.page.locator(".drift [data-role=copy]")).to_have_count(6)
        assert reader.grid("original") == seen[0]
        assert marks_on_the_last_copy(reader) == 1
        reader.page.get_by_text("Since the original").click()
        assert marks_on_the_last_copy(reader) == 6

        reader.presses("Replay")
        stage = reader.page.locator(".stage .grid")
        expect(stage).to_have_attribute("data-grid", str(seen[2]))
        reader.page.keyboard.press("Escape")
        expect(stage).to_have_count(0)
        reader.presses("Replay")
        reader.page.go_back()
        expect(stage).to_have_count(0)

        reader.follows("Share")
        with reader.page.expect_download() as download:
            reader.follows("Save the GIF")
        assert download.value.path().read_bytes().startswith(b"GIF89a")
    assert len(server.output.splitlines()) == 2, "a worker or Redis complained"


def marks_on_the_last_copy(phone):
    return phone.page.locator(".drift > li:last-child i").evaluate_all(
        "cells => cells.filter(c => getComputedStyle(c, '::after').content !== 'none').length"
    )


def test_a_private_chain_is_shared_waited_for_and_revealed_after_48_hours(new_phone, server):
    host, friend = new_phone(), new_phone(timezone_id="Asia/Tokyo")
    host.context.add_init_script("delete Navigator.prototype.clipboard")
    host.creates_chain(visibility="private")
    code = host.figure("code")
    mosaic = host.looks()

    friend.visits("/")
    friend.page.fill("[name=code]", code.lower())
    friend.presses("Go")
    friend.sees("Someone is playing")
    host.paints(mosaic)
    host.presses("Send")
    friend.sees("This chain is waiting for you")
    expect(friend.page.locator("time")).not_to_contain_text("UTC")

    host.follows("Follow it")
    host.presses("Share")
    assert host.page.evaluate("String(getSelection())") == f"{server.url}/c/{code}"
    expect(host.button("Copied")).to_be_visible()

    server.skip(48 * 3600)
    friend.page.reload()
    friend.sees("How it drifted")
    expect(friend.page.get_by_text("The house")).to_have_count(2)
