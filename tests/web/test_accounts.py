import pytest
from sqlalchemy import update

from mnemosaic.app import create_migrated_app
from mnemosaic.models.players import Player
from tests.kit.people import HTMX, PASSWORD
from tests.kit.site import Site


def is_logged_in(person, login="ada"):
    return f"Logged in as {login}" in person.visits("/me").text


def test_a_guest_plays_at_once_under_a_suggested_nickname(site):
    page = site.guest().plays_a_link()
    (guest,) = site.rows(Player)
    assert page.texts(".pill") == [guest.nickname]
    assert len(guest.nickname.split()) == 2


@pytest.mark.parametrize("name", ["Jo", "猫", "👨\u200d👩\u200d👧", "<b>x</b>"])
def test_a_nickname_shows_intact_and_as_text(site, name):
    person = site.guest(name)
    url = person.opens_chain()
    site.advance(hours=48)
    assert site.guest().visits(url).texts(".drift bdi")[0] == name


@pytest.mark.parametrize(("name", "cause"), [("   ", "only spaces"), ("x" * 200, "has 200")])
def test_a_bad_nickname_comes_back_with_its_cause(site, name, cause):
    page = site.guest("Jo").renames(name).page
    assert cause in page.refusal
    assert page.form("Save")[2]["name"] == name
    assert page.heading == "Jo"


def test_signing_up_logs_in_and_keeps_the_guests_history_on_any_device(site):
    person = site.guest("Jo")
    person.opens_chain()
    person.signs_up("Ada")
    assert is_logged_in(person)
    laptop = site.guest()
    laptop.logs_in(" @ADA ")
    assert len(laptop.visits("/chains").texts(".card")) == 1
    assert laptop.page.texts(".pill") == ["Jo"]


def test_a_password_is_kept_as_an_argon2_hash(new_settings):
    site = Site(create_migrated_app(new_settings()))
    site.member("ada")
    assert site.rows(Player)[0].password_hash.startswith("$argon2id$v=19$m=19456,t=2,p=1$")


def test_a_taken_login_is_refused_even_with_its_password(site):
    site.member("ada")
    page = site.guest().signs_up("ADA")
    assert "is taken" in page.refusal
    assert page.form("Sign up")[2]["login"] == "ADA"
    assert PASSWORD not in page.html


def test_a_sign_up_whose_answer_was_lost_can_be_sent_again(site):
    person = site.guest("Jo")
    form = person.visits("/signup")
    cookie = person.client.get_cookie("mnemosaic").value
    person.presses("Sign up", login="ada", password=PASSWORD)
    person.client.set_cookie("mnemosaic", cookie)
    person.presses("Sign up", on=form, login="ada", password=PASSWORD)
    assert is_logged_in(person)
    assert len(site.rows(Player)) == 1


def test_a_failed_login_names_its_cause(site):
    site.member("ada")
    assert "wrong password" in site.guest().logs_in("ada", "not my password").refusal
    assert "No account" in site.guest().logs_in("nobody").refusal


def test_logging_out_ends_the_session_for_a_copy_of_the_cookie_too(site):
    person, thief = site.member("ada"), site.guest()
    thief.client.set_cookie("mnemosaic", person.client.get_cookie("mnemosaic").value)
    assert is_logged_in(thief)
    person.visits("/me")
    person.presses("Log out")
    assert not is_logged_in(person)
    assert not is_logged_in(thief)


def test_changing_the_password_signs_out_other_devices(site):
    phone, laptop = site.member("ada"), site.guest()
    laptop.logs_in("ada")
    phone.visits("/me/password")
    assert "is wrong" in phone.presses("Change password", current="x", password="y" * 8).refusal
    assert is_logged_in(laptop)
    form = phone.page
    for _ in range(2):
        page = phone.presses("Change password", on=form, current=PASSWORD, password="a new one")
        assert "password is changed" in page.text
    assert is_logged_in(phone)
    assert not is_logged_in(laptop)
    assert laptop.logs_in("ada").status == 422
    assert laptop.logs_in("ada", "a new one").status == 200


def test_a_members_page_leads_through_the_login_and_back(site):
    site.member("ada")
    person = site.guest()
    answer = person.peeks("/me/password", headers=HTMX).response
    assert answer.headers["HX-Redirect"] == "/login?next=/me/password"
    person.visits("/me/password")
    assert person.presses("Log in", login="ada", password=PASSWORD).url == "/me/password"


@pytest.mark.parametrize(
    "target", ["https://example.org", "//example.org", "/\\example.org", "/\t/example.org", "me"]
)
def test_next_never_leads_off_the_site(site, target):
    person = site.guest()
    _, url, fields = person.visits("/signup").form("Sign up")
    typed = {"login": "ada", "password": PASSWORD, "next": target}
    assert person.client.post(url, data=fields | typed).location == "/"


def test_a_reserved_login_is_refused_at_sign_up_but_an_account_that_has_one_keeps_it(site):
    assert "the site's own" in site.guest().signs_up("the_house").refusal
    assert site.rows(Player) == []
    site.member("ada")
    site.change(update(Player).values(login="admin"))
    person = site.guest()
    person.logs_in("admin")
    assert is_logged_in(person, "admin")


def test_a_stored_nickname_that_poses_as_the_house_gets_no_seat_under_it(site):
    member, url = site.member("ada"), site.guest().creates_room(name="Ann").url
    site.change(update(Player).where(Player.login == "ada").values(nickname="the_house"))
    member.posts(url)
    seats = member.visits(url).texts(".seats li bdi")
    assert len(seats) == 2
    assert "house" not in seats[1]


def test_a_look_alike_nickname_is_numbered_on_joining_and_on_renaming(site):
    url, twin = site.guest().creates_room(name="Sam").url, site.guest()
    assert twin.joins(url, "S\u0430m").texts(".seats li bdi") == ["Sam", "S\u0430m 2"]
    assert twin.posts(url, name="Sa\u200bm").texts(".seats li bdi") == ["Sam", "Sa\u200bm 2"]
