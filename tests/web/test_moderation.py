import pytest
from sqlalchemy import update

from mnemosaic.jobs.timers import JOBS, SLOW, Job
from mnemosaic.models.chains import Link
from mnemosaic.models.moderation import AdminAction, Report
from mnemosaic.models.timers import TimerKind
from mnemosaic.services.moderation.texts import HIDDEN
from tests.kit.admins import make_admin, reports
from tests.kit.matches import Table
from tests.kit.months import earn
from tests.kit.party import Party
from tests.kit.people import PASSWORD


@pytest.fixture
def admin(site):
    return make_admin(site.member("root"))


def log_of(admin):
    return admin.visits("/admin/log").texts(".feed li")


def test_a_reported_description_is_hidden_for_everyone_and_logged_once(site, admin):
    url = site.guest().opens_chain(variant="words")
    writer = site.guest("Jo")
    writer.asks_for_a_link(variant="words")
    writer.looks()
    writer.writes("<b>rude</b> words")
    site.advance(hours=48)
    for reader in (site.guest(), site.guest()):
        reader.visits(url)
        reports(reader, "<b>rude</b> words")
    assert "reports (2 open)" in admin.visits("/me").text
    queue = admin.follows("Admin")
    assert "<b>rude</b> words Description of Jo · 2 reports" in queue.text
    for _ in range(2):
        assert "No report is waiting" in admin.presses("Hide for good", on=queue).text
    assert reader.visits(url).texts(".words") == [HIDDEN]
    assert [line.split("”")[0] for line in log_of(admin)[:-1]] == [
        "root hid the description of Jo“<b>rude</b> words"
    ]


def test_a_reported_chat_line_is_hidden_from_pages_that_are_open(site, admin):
    table = Table(site, "pathcat").launch()
    ann, bo = table.people
    table.look()
    ann.presses("Say", message="buy pills")
    watching = bo.visits(table.url)
    reports(bo, "buy pills")
    admin.visits("/admin")
    admin.presses("Hide for good")
    assert bo.polls(on=watching).texts(".chat li") == [f"Ann: {HIDDEN}"]
    assert "An admin has hidden what you wrote (new) buy pills" in ann.inbox


def test_a_reported_nickname_is_replaced_in_past_games_too(site, admin):
    party = Party(site, 3).launch()
    party.play_out()
    reports(party.host, "Bo")
    admin.visits("/admin")
    admin.presses("Replace it")
    assert "Bo" not in party.host.visits(party.url).texts("bdi")
    assert "hid the nickname of" in log_of(admin)[0]


def test_a_dismissed_report_changes_nothing_and_a_new_nickname_can_be_reported_again(site, admin):
    ada, reader = site.member("ada").renames("Ada"), site.guest()
    for name, is_open in [("Ada", True), ("Ada", False), ("Worse", True)]:
        ada.renames(name)
        reader.visits("/players/ada")
        reports(reader, name)
        assert ("Dismiss" in admin.visits("/admin").buttons) == is_open
        if is_open:
            admin.presses("Dismiss")
    assert reader.visits("/players/ada").heading == "Worse"


def test_every_page_with_other_peoples_names_offers_them_for_a_report(site):
    ada, bob = site.member("ada").renames("Ada"), earn(site.member("bob").renames("Bob"), 8, 8000)
    chain = bob.opens_chain()
    site.advance(hours=48)
    room = bob.creates_room(name="Bob").url
    urls = [chain, room, "/leaderboards", "/players/bob", bob.creates_relay().url]
    urls += [bob.invites(ada).url, bob.challenges(ada).url]
    for url in urls:
        ada.visits(url)
        assert ada.follows("Report").texts(".listed bdi")[0] == "Bob", url


def test_a_report_needs_a_choice_that_the_site_offered(site):
    site.member("ada")
    reader = site.guest()
    reader.visits("/players/ada")
    form = reader.follows("Report")
    assert "Choose what" in reader.presses("Report it", on=form, text="").refusal
    assert reader.presses("Report it", on=form, text=form.form("Report it")[2]["of"]).status == 404
    assert site.rows(Report) == []


def test_a_blocked_player_loses_their_seat_and_cannot_play_until_unblocked(site, admin):
    party = Party(site, 2)
    bo = party.people[1]
    lobby = bo.visits(party.url)
    admin.visits("/admin/players")
    admin.presses("Find", name="bO")
    admin.follows("Bo")
    admin.presses("Block")
    assert bo.polls(on=lobby).response.headers["HX-Redirect"] == party.url
    for refused in (bo.joins(party.url, "Bo"), bo.trains()):
        assert (refused.status, refused.heading) == (403, "You are blocked")
    assert bo.visits("/me/data").status == 200
    assert "Bo blocked" in admin.visits("/admin/players").text
    admin.follows("Bo")
    admin.presses("Unblock")
    assert bo.trains().status == 200
    assert [line.split(" Bo")[0] for line in log_of(admin)[:2]] == [
        "root unblocked",
        "root blocked",
    ]


def test_a_blocked_member_can_close_their_account_which_erases_what_admins_saw(site, admin):
    ada = site.member("ada").renames("Rude")
    admin.visits("/players/ada")
    reports(admin, "Rude")
    admin.visits("/admin")
    admin.follows("Rude")
    assert "only spaces" in admin.presses("Rename", name=" ").refusal
    admin.presses("Rename", name="Polite")
    admin.presses("Block")
    assert (
        "Your account is closed"
        in ada.visits("/me/close").text + ada.presses("Close my account", password=PASSWORD).text
    )
    assert (site.rows(Report), {line.detail for line in site.rows(AdminAction)}) == ([], {""})


def test_an_admin_cannot_be_blocked(site, admin):
    admin.visits("/admin/players?name=@Root")
    admin.visits(admin.page.soup.select_one(".feed a")["href"])
    assert "cannot be blocked" in admin.presses("Block").refusal


def test_a_flagged_link_is_listed_once_its_chain_is_revealed(site, admin):
    site.guest("Jo").opens_chain()
    site.change(update(Link).values(flag="too_fast"))
    assert "Jo" not in admin.visits("/admin/flags").texts("bdi")
    site.advance(hours=48)
    assert "Jo: too fast" in admin.visits("/admin/flags").text


def test_a_failing_timer_is_listed_and_can_be_retried_at_once(site, admin, monkeypatch):
    url = site.guest().opens_chain()
    with monkeypatch.context() as broken:
        broken.setitem(JOBS, TimerKind.REVEAL, Job(lambda subject: 1 / 0, SLOW))
        site.advance(hours=48)
    assert "ZeroDivisionError" in admin.visits("/admin/timers").text
    admin.presses("Retry now")
    site.work()
    assert "No timer is failing" in admin.visits("/admin/timers").text
    assert admin.visits(url).heading == "How it drifted"
    assert log_of(admin)[0].startswith("root retried a timer")


def test_a_nickname_that_is_given_back_can_be_reported_again_and_a_newer_one_is_left_alone(
    site, admin
):
    ada = site.member("ada")
    admin.visits("/admin/players?name=ada")
    form = admin.follows("ada")
    ada.renames("Other")
    for later in ("Rude", "Polite"):
        admin.presses("Rename", on=form, name="Rude")
        admin.visits("/players/ada")
        reports(admin, "Rude")
        ada.renames(later)
        admin.visits("/admin")
        admin.presses("Replace it")
        assert (admin.visits("/players/ada").heading == later) == (later == "Polite")


def test_a_login_stops_showing_once_its_account_is_blocked(site, admin):
    rude = site.member("rude").renames("Polite")
    urls = [rude.opens_chain(), rude.challenges(admin).url]
    site.advance(hours=48)
    admin.visits("/admin/players?name=rude")
    admin.follows("Polite")
    admin.presses("Block")
    assert admin.visits("/players/rude").status == 404
    assert ["rude" in admin.visits(url).html for url in urls] == [False, False]
