from playwright.sync_api import expect

from tests.kit.matches import state_on
from tests.kit.spelling import a_word, deal_more

HEAVEN, HELL = 0, 2


def opens(phone, sheet):
    phone.page.click(f".top [for=sheet-{sheet}]")


def draws_and_confirms(angel, devil):
    for phone in (angel, devil):
        opens(phone, "draw")
    for place in range(6):
        angel.page.check(f"[name=tile{place}]")
    for bucket in range(3):
        devil.page.check(f"#bucket{bucket}-1")
    devil.sees("Not saved yet: choose your gift")
    devil.page.locator("[name=gift]:visible").first.check()
    for phone in (angel, devil):
        phone.page.wait_for_function(
            "() => !network.acts.length"
        )  # Its answer replaces the button.
        phone.presses("Confirm")


def test_a_person_in_each_realm_plays_a_match_to_its_end(new_phone, server, time_stands_still):
    angel, devil = new_phone(size=(320, 568)), new_phone()
    angel.visits("/matches/new")
    angel.chooses(game="advent")
    angel.presses("Create match")
    angel.page.click("#side-heaven")
    devil.visits(f"/m/{angel.figure('code')}")
    devil.presses("Join")
    devil.page.fill("#lobby-chat", "See you below")
    devil.presses("Say")
    angel.sees("See you below")
    expect(devil.page.locator("#lobby-chat")).to_have_value("")
    angel.presses("Launch")
    for phone in (angel, devil):
        phone.sees("Round 1 of 8")
    draws_and_confirms(angel, devil)
    for phone in (angel, devil):
        phone.sees("You received")
    deal_more(server, "AEIOLNRST")
    for phone in (angel, devil):
        phone.page.reload()
        opens(phone, "words")

    word, letter = a_word(state_on(server), HEAVEN)
    angel.page.click(f"[for=aim-{letter}]")
    angel.page.fill(f"#note-{letter}", "my guess")
    for tile in word + word[0]:
        angel.page.tap(f".rack [value={tile}]")
    angel.presses("Take back the last letter")
    angel.context.set_offline(True)
    angel.presses(f"Add to {letter}")
    angel.sees(f"Sending {word}…")
    angel.context.set_offline(False)
    angel.sees(f"{word} for {letter}")
    expect(angel.page.locator("#word")).to_have_value("")
    angel.page.click("[for=show-todo]")
    expect(angel.page.locator(".objectives li:visible")).to_have_count(25)
    assert angel.page.evaluate("document.documentElement.scrollWidth") == 320
    assert state_on(server).notes[0].text == "my guess"

    devil.page.locator("#word").press_sequentially("qzx")
    devil.sees("QZX")
    assert devil.page.evaluate("scrollY") == 0
    devil.presses("Add")
    expect(devil.page.locator(".speller .refusal")).to_be_visible()
    devil.presses("Take back the last letter")
    expect(devil.page.locator(".speller .refusal")).to_have_count(0)
    word, _ = a_word(state_on(server), HELL)
    devil.page.fill("#word", word.lower())
    devil.page.press("#word", "Enter")  # Before its objectives have been offered.
    devil.sees(f"{word} for")
    draws_and_confirms(angel, devil)
    angel.sees("Round 2: you scored")

    server.skip(3600)
    for phone in (angel, devil):
        phone.sees("The objectives")
        expect(phone.page.locator(".standings")).to_have_count(2)
