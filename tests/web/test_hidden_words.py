"""Nobody rebuilds a description that an admin has hidden, and its author scores nothing."""

import runpy
from functools import partial
from pathlib import Path

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import delete, select, update

from mnemosaic.models.base import db
from mnemosaic.models.chains import Link
from mnemosaic.models.honours import Awarded, MonthScore
from mnemosaic.models.mail import Purpose, Token
from mnemosaic.models.moderation import Report
from mnemosaic.models.players import Player
from mnemosaic.models.schema import MIGRATIONS
from mnemosaic.models.timers import Timer
from mnemosaic.rules.mosaic.description import describe
from mnemosaic.services.mail import tokens
from mnemosaic.services.moderation import reports as queue
from mnemosaic.services.moderation.texts import HIDDEN
from tests.kit.admins import make_admin, reports
from tests.kit.months import earn
from tests.kit.party import Party, standings
from tests.kit.people import HTMX, PASSWORD, forgetting
from tests.kit.site import all_at_once

pytestmark = pytest.mark.sqlite_by_default

RUDE = "rude words"


@pytest.fixture
def admin(site):
    return make_admin(site.member("root"))


def reports_it(admin):
    """No page offers a text that waits, but to a player whose turn at it has lapsed."""
    (link,) = admin.site.rows(Link, Link.description == RUDE)
    (reporter,) = admin.site.rows(Player, Player.is_admin)
    with admin.site.app.app_context():
        queue.report("description", link.id, RUDE, reporter)
    admin.visits("/admin")


def hides(admin):
    reports_it(admin)
    assert admin.presses("Hide for good").status == 200


def describes(site, writer):
    url = site.guest().opens_chain(forgetting, variant="words")
    writer.asks_for_a_link(variant="words")
    writer.looks()
    writer.writes(RUDE)
    return url


@pytest.mark.parametrize("moment", ["waiting", "reserved", "on screen", "rebuilt", "revealed"])
def test_in_a_chain_at_any_moment(site, admin, moment, monkeypatch):
    def at(now):
        if now == moment:
            hides(admin)

    monkeypatch.setattr("mnemosaic.rules.mosaic.awards.FAITHFUL_LINKS", 3)
    writer, painter = earn(site.guest("Jo"), 7, 3500), site.guest("Pat")
    url = describes(site, writer)
    was_rebuilt = moment in ("rebuilt", "revealed")
    stand_in = describe(writer.seen).text
    at("waiting")
    painter.asks_for_a_link(variant="words")
    at("reserved")
    editor = painter.presses("Ready")
    at("on screen")
    answers = []
    for _ in range(2):  # As the script asks, every 15 s.
        answer = painter.posts(editor.values("data-save")[0], HTMX, grid=str(writer.seen))
        editor = answer if answer.status == 200 else editor
        answers.append(answer.status)
    assert answers == [200 if moment == "on screen" else 204, 204]
    assert editor.texts(".words") == [RUDE if was_rebuilt else stand_in]
    assert ("by the house" in painter.sends(writer.seen).text) != was_rebuilt
    at("rebuilt")
    site.advance(hours=48)
    at("revealed")

    reveal = painter.visits(url)
    assert reveal.texts(".words") == [HIDDEN if was_rebuilt else stand_in]
    assert ("for Jo" in reveal.text) != was_rebuilt
    described, rebuilt = site.rows(Link, Link.task_name.in_(["describe", "rebuild"]))
    assert (described.points, rebuilt.points) == (None, 1000)
    (score,) = site.rows(MonthScore, MonthScore.player_id == described.player_id)
    assert (score.links, score.points, score.average) == (7, 3500, None)
    awards = site.rows(
        Awarded, Awarded.award == "faithful_link", Awarded.chain_id == rebuilt.chain_id
    )
    assert [award.player_id for award in awards] == [rebuilt.player_id]
    assert f"An admin has hidden what you wrote (new) {RUDE}" in writer.inbox


def test_a_rebuild_that_is_sent_as_it_is_hidden_gives_its_author_nothing(site, admin):
    writer, painter = site.guest("Jo"), site.guest("Pat")
    describes(site, writer)
    painter.asks_for_a_link(variant="words")
    painter.presses("Ready")
    site.advance(seconds=5)
    reports_it(admin)
    sending = partial(painter.presses, "Send", grid=writer.seen)
    pages = all_at_once([sending, partial(admin.presses, "Hide for good")])
    assert [page.status for page in pages] == [200, 200]
    assert [link.points for link in site.rows(Link)[1:]] == [None, 1000]


def test_the_migration_catches_up_with_a_hidden_text_and_a_mailed_link(site, admin):
    writer = site.guest("Jo")
    describes(site, writer)
    with site.app.app_context():
        tokens.issue(db.session.scalars(select(Player)).first(), Purpose.VERIFY, "a@example.org")
    site.change(update(Link).filter_by(description=RUDE).values(description=HIDDEN))
    site.change(delete(Timer).filter_by(kind="address"))
    (script,) = Path(MIGRATIONS).glob("versions/*_what_admins_have_taken.py")
    with (
        site.app.app_context(),
        db.engine.begin() as connection,
        Operations.context(MigrationContext.configure(connection)),
    ):
        runpy.run_path(str(script))["_catch_up"]()
    assert [link.words for link in site.rows(Link)] == [None, describe(writer.seen).text]
    site.advance(days=2)
    assert site.rows(Token) == []


def test_in_a_room_it_counts_0(site, admin):
    party = Party(site, 3, variant="words").launch()
    party.play_round()
    party.start_round()
    site.advance(seconds=5)
    for person, text in zip(party.people, [RUDE, "fine", "fine"], strict=True):
        person.presses("Send", description=text)
    hides(admin)
    grids = {link.words: link.grid for link in site.rows(Link, Link.is_hidden)}
    clues = []
    for person in party.people:
        person.visits(party.url)
        clues += person.presses("Ready").texts(".words")
    assert sorted(clues) == sorted(["fine", "fine", *grids])
    site.advance(seconds=5)
    for person in party.people:
        person.presses("Send", grid=party.host.seen)
    own = site.rows(Link, Link.player_id == site.rows(Link, Link.is_hidden)[0].player_id)
    averages = {name: points for _, name, points in standings(party.skip_show())}
    assert averages["Ann"] == round((own[0].points + 0 + own[2].points) / 3)


def test_in_a_loop_the_partner_gets_the_houses_text(site, admin):
    ada, bob = site.member("ada"), site.member("bob")
    bob.accepts(ada.invites(bob, variant="words").url)
    ada.plays_from_the_inbox()
    bob.visits("/inbox")
    bob.follows("It is your turn")
    bob.looks()
    bob.writes(RUDE)
    hides(admin)
    ada.visits("/inbox")
    ada.follows("It is your turn")
    assert ada.presses("Ready").texts(".words") == [describe(bob.seen).text]


def test_a_text_whose_author_has_left_is_reported_and_their_name_is_not(site, admin):
    writer, reader = site.member("ada"), site.guest()
    url = describes(site, writer)
    site.advance(hours=48)
    reader.visits("/players/ada")
    stale = reader.follows("Report")
    writer.visits("/me/close")
    writer.presses("Close my account", password=PASSWORD)
    sent = reader.presses(
        "Report it", on=stale, text=stale.soup.select_one(".listed input")["value"]
    )
    assert ("no longer on the site" in sent.text, site.rows(Report)) == (True, [])
    reader.visits(url)
    form = reader.peeks(reader.page.link("Report"))
    reports(reader, RUDE)
    assert "It is reported" in reader.page.text
    assert RUDE in admin.visits("/admin").text
    admin.presses("Hide for good")
    assert RUDE not in reader.visits(url).text
    assert "already dealt with" in reader.presses("Report it", on=form).text


def test_a_second_name_does_not_displace_the_report_of_the_first(site, admin):
    ada = site.member("ada")
    for name in ("Bad", "Worse"):
        ada.renames(name)
        admin.visits("/players/ada")
        reports(admin, name)
    assert admin.visits("/admin").texts(".words") == ["Bad", "Worse"]
