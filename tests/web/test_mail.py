import pytest

from mnemosaic.config import load_settings
from mnemosaic.models.mail import Letter, Token
from mnemosaic.models.players import Player
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.mail import addresses
from tests.kit.mailbox import SITE, receiving
from tests.kit.matches import Table
from tests.kit.people import PASSWORD

SEND = "Send me a link to confirm it"


@pytest.fixture
def mailbox(site, tmp_path, monkeypatch):
    with receiving() as mailbox:
        monkeypatch.setitem(site.app.config, "SETTINGS", load_settings(tmp_path, mailbox.env))
        yield mailbox


def names_address(person, address="ada@example.org", password=PASSWORD):
    person.visits("/me")
    person.follows("Mail and reminders")
    page = person.presses(SEND, email=address, password=password)
    person.site.work()
    return page


@pytest.fixture
def ada(site, mailbox):
    person = site.member("ada")
    names_address(person)
    person.visits(mailbox.links[0])
    person.presses("Confirm")
    mailbox.letters.clear()
    return person


def asks_for_a_reset(person, login):
    person.visits("/login")
    person.follows("Forgotten")
    page = person.presses("Send the link", login=login)
    person.site.work()
    return page


def test_an_address_counts_only_once_its_links_button_is_pressed(site, mailbox):
    ada = site.member("ada")
    assert "password is wrong" in names_address(ada, password="not this one").refusal
    assert "not a mail address" in names_address(ada, "ada@example.org\nBcc: x@y.org").refusal
    names_address(ada, " Ada@Example.ORG ")
    (letter,) = mailbox.letters
    assert (letter["To"], letter["From"]) == ("Ada@example.org", "Mnemosaic <games@games.example>")
    elsewhere = site.guest()
    form = elsewhere.visits(mailbox.links[0])
    assert site.rows(Player)[0].email is None
    assert [elsewhere.presses("Confirm", on=form).status for _ in range(2)] == [200, 200]
    assert "Ada@example.org It is verified" in ada.visits("/me/mail").text
    assert mailbox.links[0].partition("=")[2] not in site.rows(Token)[0].digest


def test_addresses_are_read_as_people_paste_them():
    typed = ["mailto:a.b+c@x.org", "Ada L <a.b+c@X.org>", "ａ.b+c＠x.org\u00a0"]
    assert {addresses.parse(each) for each in typed} == {"a.b+c@x.org"}
    assert addresses.parse("a@bücher.example") == "a@xn--bcher-kva.example"
    assert addresses.parse("ada@Straße.example") == "ada@xn--strae-oqa.example"
    assert addresses.parse("a@βόλος.example") == "a@xn--nxasmm1c.example"
    for bad in ("", "a", "a@b", "a b@x.org", "a@x.org,b@x.org", "a@x..org", "a" * 300 + "@x.org"):
        with pytest.raises(Refused):
            addresses.parse(bad)


def test_a_reset_link_works_once_and_signs_the_other_devices_out(site, mailbox, ada):
    phone = site.guest()
    asks_for_a_reset(phone, " @Ada")
    form = phone.visits(mailbox.links[0])
    assert "8 to 256" in phone.presses("Save and log in", password="short").refusal
    for _ in range(2):
        assert (
            "logged in as ada"
            in phone.presses("Save and log in", on=form, password="a new one!").text
        )
    assert "You are a guest" in ada.visits("/me").text
    assert ada.visits(mailbox.links[0]).status == 404
    assert (
        ada.posts(
            "/reset", token=form.form("Save and log in")[2]["token"], password="a third one"
        ).status
        == 404
    )
    assert "logged in as ada" in ada.logs_in("ada", "a new one!").text


@pytest.mark.parametrize("ending", ["a day", "a new password", "no address"])
def test_a_reset_link_ends_with(site, mailbox, ada, ending):
    asks_for_a_reset(site.guest(), "ada")
    assert ada.visits(mailbox.links[0]).status == 200
    if ending == "a day":
        site.advance(hours=24)
    else:
        url = "/me/password" if ending == "a new password" else "/me/mail/remove"
        ada.posts(url, current=PASSWORD, password="a new one!")
    assert "has expired" in ada.visits(mailbox.links[0]).text


def test_asking_for_resets_says_nothing_of_addresses_and_cannot_flood_one(site, mailbox, ada):
    site.member("bob")
    assert "If bob has a verified address" in asks_for_a_reset(site.guest(), "bob").text
    assert mailbox.letters == []
    stranger = site.guest()
    assert [asks_for_a_reset(stranger, "ada").status for _ in range(5)] == [200] * 4 + [429]


def test_a_stranger_uses_up_none_of_a_members_mails(site, mailbox, ada):
    stranger = site.guest()
    for _ in range(6):
        asks_for_a_reset(stranger, "ada")
        site.advance(seconds=61)
    assert len(mailbox.letters) == 4
    assert asks_for_a_reset(site.guest(), "ada").status == 200
    assert names_address(ada, "new@example.org").status == 200
    assert [letter["To"] for letter in mailbox.letters[4:]] == [
        "ada@example.org",
        "new@example.org",
    ]


def test_many_strangers_get_five_letters_sent_then_one_an_hour_and_the_member_never_waits(
    site, mailbox, ada
):
    for _ in range(8):
        assert asks_for_a_reset(site.guest(), "ada").status == 200
        site.advance(seconds=61)
    assert len(mailbox.letters) == 5
    ada.posts("/logout")
    asks_for_a_reset(ada, "ada")
    assert len(mailbox.letters) == 6
    site.advance(seconds=61)
    asks_for_a_reset(site.guest(), "ada")
    for minutes, letters in [(58, 6), (1, 7), (120, 7)]:
        site.advance(minutes=minutes)
        assert len(mailbox.letters) == letters


def test_reminders_are_opt_in_and_one_letter_lists_all_that_still_waits(site, mailbox, ada):
    bob = site.member("bob")
    loop = ada.invites(bob).url
    bob.challenges(ada)
    site.advance(minutes=10)
    assert mailbox.letters == []
    ada.visits("/me/mail")
    ada.presses("Remind me of my turns")
    bob.accepts(loop)
    site.advance(minutes=10)
    (letter,) = mailbox.letters
    assert letter.get_content().splitlines()[2:5] == [
        "It is your turn (Loop · Level 1 · Standard)",
        "You are playing with bob.",
        "You have until Tue 5 Mar, 09:10 UTC.",
    ]
    assert "You are challenged to a duel" in letter.get_content()
    assert "Ready" in ada.visits(mailbox.links[0]).buttons
    elsewhere = site.guest()
    for link in reversed(mailbox.links[:2]):
        assert elsewhere.visits(link).heading == "Log in to carry on"
    assert "Ready" in elsewhere.presses("Log in", login="ada", password=PASSWORD).buttons


def test_a_move_that_was_made_in_time_is_not_recalled_and_one_tap_unsubscribes(site, mailbox, ada):
    ada.posts("/me/mail/reminders", wanted="yes")
    table = Table(site, "pathcat", pace="original")
    ada.joins(table.url, "Ada")
    table.launch()
    ada.visits(table.url)
    ada.presses("Confirm")
    site.advance(minutes=10)
    assert mailbox.letters == []
    site.advance(hours=24)
    site.advance(minutes=10)
    (letter,) = mailbox.letters
    link = letter["List-Unsubscribe"].strip("<>").removeprefix(SITE)
    assert link == mailbox.links[-1]
    assert site.guest().visits(link).buttons == ["Unsubscribe"]
    assert site.rows(Player)[0].wants_reminders
    assert site.guest().client.post(link, data={"List-Unsubscribe": "One-Click"}).status_code == 200
    assert not site.rows(Player)[0].wants_reminders


@pytest.mark.parametrize(
    "answer", ["451 ada@example.org must wait", "554 5.7.1 Relay denied", "550 Relaying denied"]
)
def test_a_letter_that_is_put_off_is_sent_later_and_the_site_stays_healthy(
    site, mailbox, caplog, answer
):
    mailbox.answer = answer
    ada = site.member("ada")
    names_address(ada)
    site.advance(minutes=1)
    assert (mailbox.letters, ada.visits("/healthz").status) == ([], 200)
    mailbox.answer = "250 OK"
    site.advance(minutes=1)
    assert (len(mailbox.letters), site.rows(Letter)) == (1, [])
    assert answer[:3] in caplog.text
    assert "ada@" not in caplog.text


@pytest.mark.parametrize(("answer", "hours"), [("550 No such user", 0), ("451 Later", 24)])
def test_a_letter_is_given_up_when_it_is_refused_for_good_or_a_day_old(
    site, mailbox, answer, hours
):
    mailbox.answer = answer
    names_address(site.member("ada"))
    site.advance(hours=hours)
    assert (mailbox.letters, site.rows(Letter)) == ([], [])


def test_closing_an_account_erases_its_address_and_links(site, ada):
    ada.posts("/me/close", password=PASSWORD)
    assert (site.rows(Player)[0].email, site.rows(Token)) == (None, [])


def test_without_mail_the_pages_say_whom_to_ask(site):
    ada = site.member("ada")
    assert "Mail and reminders" not in ada.visits("/me").text
    assert ada.visits("/me/mail").status == 404
    assert "Ask the people who run it" in ada.visits("/forgot").text


def test_an_address_form_sent_twice_spoils_no_link(site, mailbox):
    ada = site.member("ada")
    names_address(ada)
    first = mailbox.links[0]
    assert "confirm ada@example.org" in names_address(ada).text
    assert ada.visits(first).buttons == ["Confirm"]


def test_a_spent_reset_link_is_no_way_round_the_limit_on_passwords(site):
    ada = site.member("ada")
    tries = [ada.posts("/reset", token="spent", password="a wrong one").status for _ in range(11)]
    assert tries == [404] * 10 + [429]


def test_a_form_whose_answer_was_lost_sends_one_letter(site, mailbox, ada):
    phone = site.guest()
    for seconds, letters in [(0, 1), (59, 1), (2, 2)]:
        site.advance(seconds=seconds)
        asks_for_a_reset(phone, "ada")
        assert len(mailbox.letters) == letters


@pytest.mark.sqlite_by_default
def test_an_unconfirmed_address_is_downloaded_removed_or_erased_with_its_link(site, ada):
    def stored():
        return {row.address for table in (Letter, Token) for row in site.rows(table)}

    names_address(ada, "new@example.org")
    assert '"unconfirmed_email": "new@example.org"' in ada.peeks("/me/data").html
    assert "ada@example.org" in ada.presses("Remove the unconfirmed address").text
    assert "new@example.org" not in stored()
    for hours in (24, 47):  # The second link is good for two days of its own.
        names_address(ada, "new@example.org")
        site.advance(hours=hours)
    assert stored() == {"new@example.org"}
    site.advance(hours=1)
    assert stored() == set()


@pytest.mark.sqlite_by_default
def test_an_address_can_be_removed_once_the_site_sends_no_more_mail(
    site, ada, tmp_path, monkeypatch
):
    monkeypatch.setitem(site.app.config, "SETTINGS", load_settings(tmp_path, {}))
    ada.visits("/me")
    assert SEND not in ada.follows("Mail and reminders").buttons
    assert "Mail and reminders" not in ada.presses("Remove this address").text
