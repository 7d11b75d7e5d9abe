"""Walks that press the buttons that no tour needs. A new form needs a press here or in a tour."""

from unittest.mock import patch

from sqlalchemy import update

from mnemosaic.config import load_settings
from mnemosaic.models.timers import Timer
from tests.kit.admins import make_admin, reports
from tests.kit.mailbox import receiving
from tests.kit.matches import Table
from tests.kit.party import Party
from tests.kit.people import PASSWORD
from tests.rules.advent import table as by_hand


def account(site):
    with receiving() as mailbox:
        settings = load_settings(site.app.config["SETTINGS"].data_dir, mailbox.env)
        with patch.dict(site.app.config, SETTINGS=settings):
            person = site.member("erin")
            person.visits("/me/mail")
            person.presses("Send me a link to confirm it", email="e@example.org", password=PASSWORD)
            site.work()
            person.visits(mailbox.links[0])
            person.presses("Confirm")
            person.visits("/me")
            person.presses("Log out")
            person.logs_in("erin")
            person.visits("/forgot")
            person.presses("Send the link", login="erin")
            site.work()
            person.visits(mailbox.links[0])
            person.presses("Save and log in", password="another horse")
            person.visits("/me/password")
            person.presses("Change password", current="another horse", password=PASSWORD)
            person.visits("/me/mail")
            person.presses("Remove this address")
            person.visits("/me/close")
            yield person.presses("Close my account", password=PASSWORD)


def admin(site):
    admin, rude = make_admin(site.member("chief")), site.member("rude")
    for verdict in ("Dismiss", "Replace it"):
        reader = site.guest()
        reader.visits("/players/rude")
        reports(reader, "rude")
        admin.visits("/admin")
        admin.presses(verdict)
    admin.visits("/admin/players?name=rude")
    admin.follows(rude.visits("/me").heading)
    admin.presses("Rename", name="Kind")
    admin.presses("Block")
    site.change(update(Timer).values(failures=1, last_error="Broken"))
    admin.visits("/admin/timers")
    yield admin.presses("Retry now")


def members(site):
    one, other = site.member("one"), site.member("other")
    one.invites(other)
    one.presses("Withdraw")
    one.challenges(other, stake=10)
    one.presses("Withdraw")
    one.creates_relay()
    one.presses("Leave")
    one.visits("/players/other")
    yield one.presses("Block their invitations")


def turns(site):
    person = site.guest()
    ready = person.trains()
    person.presses("Ready")
    site.advance(seconds=6)
    person.presses("Ready", on=ready)
    person.presses("Skip this turn")
    for _ in range(6):
        person = site.guest()
        person.asks_for_a_link(variant="saboteur")
        if "Decline the role" in person.page.buttons:
            yield person.presses("Decline the role")
            return
        person.plays()


def rooms(site):
    alone = site.guest()
    alone.visits("/")
    alone.presses("Play two bots Three quick rounds")
    party = Party(site, 7, variant="saboteur")
    host, leaver, moved = party.host, party.people.pop(), site.guest()
    leaver.visits(f"{party.url}/options")
    moved.visits(leaver.page.soup.select_one(".share input")["value"])
    moved.presses("Move my seat")
    moved.visits(f"{party.url}/options")
    moved.presses("Leave")
    host.visits(party.url)
    host.presses("Remove Flo")
    party.people.pop()
    party.launch().host.presses("Decline the saboteur role")
    site.advance(seconds=10)
    party.play_out()
    party.skip_show()
    yield host.presses("Cy")  # Not the first button of its form.
    site.advance(seconds=240)
    host.visits(party.url)
    yield host.presses("Rematch")


def classroom(site):
    party = Party(site, 2)
    for choice in ("Made-up names only", "Turn chat off"):
        party.host.visits(f"{party.url}/options")
        party.host.presses(choice)
    yield party.host.page


def soul(site):
    alone = site.guest()
    alone.visits("/matches/new")
    alone.presses("Play the house", game="soul")
    alone.presses("Skip to the match")
    table = Table(site, "soul", verdicts="delayed").launch()
    table.look()
    ann, bo = table.people
    bo.presses("Head start")
    table.to_the_board()
    site.advance(seconds=8)
    table.look()
    ann.presses("Call", cells="A1 B1")
    bo.presses("Call", cells="A1 C1")
    bo.presses("Call", cells="A2 B2")
    yield ann.presses("Pass")


def pathcat(site):
    table = Table(site, "pathcat", people=6).launch()
    while not table.game.view(table.state, 0).is_vote:
        site.advance(seconds=90)
    table.look()
    yield table.host.presses("Bo")


def advent(site):
    table = Table(site, "advent", people=3)
    angel, devil, _ = table.people
    angel.visits(table.url)
    angel.presses(next(label for label in angel.page.buttons if label.startswith("Heaven")))
    table.launch().rig(by_hand.Table.spelling().state)
    table.look()
    angel.presses("Save the note on A", text="A tree?")
    angel.presses("Add", word="tree", objective="A")
    angel.presses("Withdraw TREE")
    angel.presses("Confirm", **{f"tile{number}": "on" for number in range(6)})
    while table.state.round < 8:
        site.advance(seconds=240)
    devil.visits(table.url)
    yield devil.presses("Confirm")


ERRANDS = [account, admin, members, turns, rooms, classroom, soul, pathcat, advent]
