"""The pages around the games."""

from unittest.mock import patch

from mnemosaic.config import load_settings
from mnemosaic.rules.games import GAMES
from tests.kit.admins import make_admin
from tests.kit.mailbox import receiving
from tests.kit.party import LONGEST_NAME
from tests.kit.people import PASSWORD


def first_pages(site):
    person = site.guest()
    yield person.visits("/")
    yield person.presses("Go", code="ZZZZZZ")
    yield person.visits("/gallery")
    yield person.follows("🌐")
    person.presses("English")
    yield person.visits("/train")
    yield person.visits("/chains/new")
    yield person.visits("/rooms/new")
    yield person.visits("/matches/new")
    yield person.visits("/r/ZZZZZZ")
    yield person.visits("/nowhere")
    yield person.visits("/offline")
    yield person.renames(LONGEST_NAME).visits("/me")
    for game in ("mnemosaic", "night", *GAMES):
        yield person.visits(f"/rules/{game}")


def accounts_and_mail(site):
    with receiving() as mailbox:
        settings = load_settings(site.app.config["SETTINGS"].data_dir, mailbox.env)
        with patch.dict(site.app.config, SETTINGS=settings):
            yield from _accounts_and_mail(site, mailbox)


def _accounts_and_mail(site, mailbox):
    person, elsewhere = site.member("ada"), site.guest()
    yield elsewhere.signs_up("ada")
    yield elsewhere.visits("/login")
    yield person.visits("/me/password")
    yield person.visits("/me/close")
    yield person.visits("/me/mail")
    person.presses("Send me a link to confirm it", email="ada@example.org", password=PASSWORD)
    site.work()
    yield person.visits(mailbox.links[0])
    person.presses("Confirm")
    yield person.visits("/me/mail")
    yield elsewhere.visits("/forgot")
    yield elsewhere.presses("Send the link", login="ada")
    site.work()
    yield elsewhere.visits(mailbox.links[0])
    yield elsewhere.visits("/reset?token=spent")
    person.presses("Remind me of my turns")
    friend = site.member("bob")
    friend.accepts(person.invites(friend).url)
    site.advance(minutes=10)
    yield elsewhere.visits(mailbox.links[-1])
    yield elsewhere.presses("Unsubscribe")


def moderation(site):
    admin, reader = make_admin(site.member("root")), site.guest()
    site.member(LONGEST_NAME)
    reader.visits(f"/players/{LONGEST_NAME}")
    yield (form := reader.follows("Report"))
    yield reader.presses("Report it", text=form.soup.select_one(".listed input")["value"])
    yield admin.visits("/admin")
    yield admin.visits(f"/admin/players?name={LONGEST_NAME}")
    yield admin.follows(LONGEST_NAME.lower())
    for page in ("flags", "timers", "log"):
        yield admin.visits(f"/admin/{page}")
