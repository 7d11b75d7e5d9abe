"""Mail, push, the inbox and the statement, each in its reader's language."""

import gettext
import json
import re

import pytest
from sqlalchemy import insert, update

from mnemosaic import languages
from mnemosaic.config import load_settings
from mnemosaic.languages.language import Language
from mnemosaic.models import reasons, topics
from mnemosaic.models.honours import Movement
from mnemosaic.models.inbox import Notice, NoticeKind
from mnemosaic.models.players import Player
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.messages import Words
from mnemosaic.rules.mosaic.variants import VARIANTS
from tests.kit.guests import shared_link
from tests.kit.languages import PSEUDO
from tests.kit.mailbox import SITE, receiving
from tests.kit.pushing import pushing
from tests.web.test_mail import asks_for_a_reset, names_address

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])
RELEASED_ENDINGS = (
    *("You won", "You lost", "A draw", "Your team won", "Your team lost", "Declined"),
    *("Not accepted in time", "Revealed", "Revealed after a missed turn"),
    "Cancelled: neither of you finished",
    "Cancelled: its first link was not played",
    "Cancelled: its seats were not filled in time",
)
RELEASED_REASONS = {
    "Welcome to Mnemosaic": "welcome",
    "Stake in duel 1200": "stake 1200",
    "Stake back from duel 2": "refund 2",
    "Won duel 3": "win 3",
    "Memory of March 2030, paid place 1": "prize 203003 1",
    "Memory of December 2029, paid place 10: 25 credits": "prize 202912 10 25",
}


class Quoting(gettext.NullTranslations):
    def gettext(self, message):
        return f'"{message}" & l\'autre'


@pytest.fixture(autouse=True)
def _other_languages(monkeypatch):
    quoting, real = Language("ar", "ar"), languages.get
    quoting.catalogue = Quoting()
    monkeypatch.setitem(languages.NAMES, "ru", "Pseudo")
    others = {"ru": PSEUDO, "ar": quoting}
    monkeypatch.setattr(languages, "get", lambda code: others.get(code) or real(code))


@pytest.fixture
def mailbox(site, tmp_path, monkeypatch):
    with receiving() as mailbox:
        monkeypatch.setitem(site.app.config, "SETTINGS", load_settings(tmp_path, mailbox.env))
        yield mailbox


def asking_for(code):
    return {"Accept-Language": code}


def spoken(site):
    return [player.language for player in site.rows(Player)]


def latin(text):
    return set(re.findall(r"[A-Za-z]{2,}", re.sub(rf"(?m)^{SITE}\S+\r?$", "", text)))


def test_a_letter_is_plain_text_in_the_language_that_its_member_last_asked_in(site, mailbox):
    ada, bob = site.member("ada"), site.member("bob")
    names_address(bob, "bob@example.org")
    ada.posts("/me/mail", asking_for("ru"), email="ada@example.org", password="wrong")
    assert spoken(site) == ["ru", "en"]
    names_address(ada)
    ada.visits(mailbox.links[0])
    ada.presses("Confirm")
    bob.accepts(ada.invites(bob).url)
    ada.posts("/me/mail/reminders", asking_for("ru"), wanted="yes")
    bob.challenges(ada)
    ada.accepts(bob.page.url)
    site.advance(minutes=10)
    asks_for_a_reset(site.guest(), "ada")
    assert [letter["Content-Language"] for letter in mailbox.letters] == ["en", "en", "ru", "ru"]
    for letter in mailbox.letters[2:]:
        assert latin(letter["Subject"]) == {"Mnemosaic"}
        assert max(map(len, dict(letter.raw_items())["Subject"].splitlines())) <= 76
    assert latin(mailbox.letters[-1].get_content()) == {"Mnemosaic", "ada"}
    assert PSEUDO.phrase("It is your turn") in mailbox.letters[2].get_content()

    site.change(update(Player).values(language=None))
    (reader := site.guest()).visits("/forgot")
    site.chooses(language="ar")
    site.advance(minutes=2)
    reader.posts("/forgot", login="ada")
    site.work()
    assert mailbox.letters[-1]["Subject"] == (
        '"Choose a new password for \u2068Mnemosaic\u2069" & l\'autre'
    )
    assert "as it is.\" & l'autre" in mailbox.letters[-1].get_content()


@on_sqlite
def test_a_push_is_in_the_language_in_which_it_was_turned_on(site):
    ann, bob = site.member("ann"), site.member("bob")
    with pushing(site) as service:
        phones = [service.subscribes(each) for each in (ann, bob)]
        for person, phone, code in zip((ann, bob), phones, ("ru", "ar"), strict=True):
            person.posts("/me/push", asking_for(code), **phone.fields)
        bob.accepts(ann.challenges(bob).url)
        site.advance(hours=46)
        site.advance(hours=24)
    anns, bobs = (phone.messages[-1] for phone in phones)
    assert (anns["lang"], anns["dir"], latin(anns["title"])) == ("ru", "ltr", set())
    assert anns["body"].endswith(PSEUDO.fill("with {name}", {"name": "bob"}))
    assert (bobs["lang"], bobs["dir"], bobs["title"][-11:]) == ("ar", "rtl", "\" & l'autre")


@on_sqlite
def test_a_language_is_set_on_the_way_in_and_is_in_the_download(site):
    ada, form = site.guest(), {"login": "ada", "password": "a long password"}
    ada.posts("/signup", asking_for("fr-CA"), **form)
    assert spoken(site) == ["fr"]
    site.guest().posts("/login", asking_for("de"), **form)
    data = json.loads(ada.peeks("/me/data").html)
    assert data["account"]["language"] == "fr"
    assert data["credits"][0]["reason"] == "Welcome to Mnemosaic"
    ada.posts("/me/close", **form)
    assert spoken(site) == [None]


@on_sqlite
@pytest.mark.parametrize(("own", "merged"), [("fr", "fr"), (None, "de")])
def test_a_merge_gives_a_guests_language_only_to_an_heir_with_none(site, own, merged):
    site.member("ada")
    guest = site.guest("Eve")
    guest.opens_chain()
    guest.logs_in("ada")
    site.change(update(Player).values(language="de"))
    site.change(update(Player).where(Player.login == "ada").values(language=own))
    guest.presses("Add my history")
    assert spoken(site)[0] == merged


def test_the_english_that_the_release_stored_is_read_as_values():
    for english in RELEASED_ENDINGS:
        words = topics.words(NoticeKind.DUEL, english)
        assert (words, isinstance(words, Words)) == (english, True)
    for english, key, words in [
        ("Level 1 · Flash", "flash 1", VARIANTS["flash"].at_level(1)),
        ("Advent of Language", "advent", GAMES["advent"].title),
    ]:
        assert topics.key_of(NoticeKind.MATCH, english) == key
        assert PSEUDO.text(topics.words(NoticeKind.MATCH, english)) == PSEUDO.text(words)
    for english, cause in RELEASED_REASONS.items():
        assert (reasons.cause_of(english), reasons.words(cause)) == (cause, english)


def test_a_players_own_words_are_never_taken_for_a_topic():
    for typed in ("You won", "won"):
        words = topics.words(NoticeKind.TEXT_HIDDEN, topics.key_of(NoticeKind.TEXT_HIDDEN, typed))
        assert (words, type(words)) == (typed, str)


def test_new_rows_hold_no_sentence_and_old_ones_read_in_another_language(site):
    ada, bob = site.member("ada"), site.member("bob")
    url = ada.challenges(bob, stake=10).url
    assert [notice.topic for notice in site.rows(Notice)] == ["standard 1"]
    bob.posts(f"{url}/call-off")
    assert [notice.topic for notice in site.rows(Notice)] == ["declined"]
    duel, causes = url.rpartition("/")[2], [line.cause for line in site.rows(Movement)]
    assert causes[1:] == ["welcome", f"stake {duel}", f"refund {duel}"]
    hers = {"player_id": site.rows(Player)[0].id, "created_at": site.now}
    prize = "Memory of March 2030, paid place 1"
    site.change(insert(Movement).values(key="old", amount=1, balance=1, cause=prize, **hers))
    notice = {"kind": NoticeKind.PRIZE, "subject": 203003, "topic": f"{prize}: 150 credits"}
    site.change(insert(Notice).values(**notice, **hers))
    for path in ("/inbox", "/me/credits"):
        assert prize in ada.visits(path).text
        text = ada.peeks(path, headers=asking_for("ru")).text
        assert "март 2030" in text
        assert not latin(text) & {"Memory", "Declined", "Stake", "Welcome"}


@on_sqlite
def test_a_refused_link_names_no_login_where_names_are_made_up(site):
    ada, bob = site.member("ada"), site.member("bob")
    ada.visits("/duels")
    link = shared_link(ada.presses("Challenge by a link", stake=50))
    site.change(update(Player).where(Player.login == "ada").values(credits=0))
    site.chooses(made_up_names=True)
    name = bob.visits(link).heading.removesuffix(" challenges you to a duel")
    assert bob.posts(link).refusal == f"{name} no longer has the 50 credits for this stake."
    ada.posts("/players/bob/block", blocked="yes")
    assert bob.posts(link).refusal == f"{name} is not taking invitations from you."
    bob.posts("/players/ada/block", blocked="yes")
    assert bob.posts(link).refusal == f"You have blocked invitations from {name}."
    assert name != "ada"
