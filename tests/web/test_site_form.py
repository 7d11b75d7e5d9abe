"""/admin/site: its forms, its log, and how far a change reaches."""

from unittest.mock import patch

import pytest
from sqlalchemy.exc import OperationalError

from mnemosaic.app import create_app
from mnemosaic.config import load_settings
from mnemosaic.models.moderation import AdminAction
from mnemosaic.services import policy
from mnemosaic.services.policy import Policy
from tests.kit.admins import make_admin, saves
from tests.kit.commands import succeeds
from tests.kit.site import Site, all_at_once

only_sqlite = pytest.mark.parametrize("database", ["sqlite"])


@pytest.fixture
def admin(site):
    return make_admin(site.member("ada"))


def chosen(site):
    with site.app.app_context():
        policy.refresh()
        return policy.current()


def logged(site):
    return [(line.action, line.detail) for line in site.rows(AdminAction)[1:]]


def test_what_is_pasted_is_stored_clean_and_logged_once(site, admin):
    form = admin.visits("/admin/site")
    assert form.buttons == ["Save"]
    saves(admin)
    assert (chosen(site), logged(site)) == (Policy(), [])
    words = "\ufeffDarn\r\n\r\n  heck \t off \r\nDARN\rdrat\0\n\u200b\n"
    for _ in range(2):
        saves(admin, form, site_name=" Class\r\n4B\u202e ", blocked_words=words, has_gallery="off")
    clean = Policy(site_name="Class 4B", blocked_words="Darn\nheck off\ndrat", has_gallery=False)
    assert chosen(site) == clean
    admin.posts("/admin/site", blocked_words="Darn\ndrat\nrats", made_up_names="on")
    assert (chosen(site).site_name, chosen(site).made_up_names) == ("Class 4B", True)
    assert logged(site) == [
        ("site.site_name", "Class 4B"),
        ("site.blocked_words", "+Darn +drat +heck off"),
        ("site.has_gallery.off", ""),
        ("site.blocked_words", "+rats -heck off"),
        ("site.made_up_names.on", ""),
    ]
    assert "ada turned the gallery off" in admin.visits("/admin/log").text
    assert "site." not in admin.page.text
    assert saves(admin, site_name=" \u200b ").texts(".brand") == ["Mnemosaic"]


@only_sqlite
def test_a_stale_tab_changes_only_what_was_edited_in_it_even_after_a_refusal(site, admin):
    site.chooses(blocked_words="darn\ndrat")
    stale = admin.visits("/admin/site")
    saves(admin, site_name="Class 4B", sign_ups="closed", blocked_words="heck")
    refused = saves(admin, stale, contact="x" * 121, blocked_words="darn\r\ndrat\r\n")
    assert refused.refusal == "The contact has at most 120 characters, and this one has 121."
    assert refused.form("Save")[2]["contact"] == "x" * 121
    saves(admin, refused, contact="Room 12")
    assert chosen(site) == Policy("Class 4B", "Room 12", sign_ups="closed", blocked_words="heck")


def test_two_admins_who_make_the_first_change_at_once_both_have_their_way(site, admin):
    other = make_admin(site.member("bob"))
    forms = admin.visits("/admin/site"), other.visits("/admin/site")
    all_at_once(
        [
            lambda: saves(admin, forms[0], site_name="Class 4B"),
            lambda: saves(other, forms[1], contact="Room 12"),
        ]
    )
    assert chosen(site) == Policy("Class 4B", "Room 12")


@only_sqlite
def test_a_list_is_taken_only_if_its_form_can_be_sent_again(site, admin):
    def words(count):
        return "\r\n".join(f"word{number:04}" for number in range(count))

    refused = saves(admin, blocked_words=words(1100), site_name="Class 4B")
    assert "about 1071 such blocked words, and the list has 1100" in refused.refusal
    assert refused.form("Save")[2]["blocked_words"].split() == words(1100).split()
    too_much = saves(admin, blocked_words=words(2000))
    assert (too_much.status, "Nothing was saved" in too_much.text) == (413, True)
    assert "Choose one" in saves(admin, sign_ups="\0", contact="Room 12").refusal
    assert (chosen(site), logged(site)) == (Policy(), [])
    assert saves(admin, blocked_words=words(1071)).status == 200
    assert saves(admin, blocked_words=words(1071), sign_ups="closed").status == 200
    assert len(logged(site)[0][1]) == 301


@only_sqlite
def test_the_operators_words_go_on_their_page_as_paragraphs_of_text(site, admin):
    admin.visits("/admin/site")
    form = admin.follows("Terms")
    assert "Cut about 100 characters" in admin.presses("Save", terms="x" * 15_100).refusal
    admin.presses("Save", on=form, terms="No <b>running</b>.\r\n\r\n Be kind. ")
    reader = site.guest()
    assert reader.visits("/terms").texts(".prose p")[:2] == ["No <b>running</b>.", "Be kind."]
    assert "Be kind" not in reader.visits("/about").text
    assert admin.visits("/admin/site/words?tab=contact").status == 404


@only_sqlite
def test_another_process_shows_a_change_at_its_refresh_and_to_an_admin_at_once(site, admin):
    other = Site(create_app(site.app.config["SETTINGS"]))
    reader, colleague = other.guest(), other.guest()
    colleague.logs_in("ada")
    saves(admin, site_name="Class 4B")
    assert reader.visits("/").texts(".brand") == ["Mnemosaic"]
    assert colleague.visits("/admin/site").form("Save")[2]["site_name"] == "Class 4B"
    assert reader.visits("/").texts(".brand") == ["Class 4B"]


@only_sqlite
def test_an_error_page_needs_no_policy_from_the_database(site):
    policy.forget()
    with patch.object(policy, "refresh", side_effect=OperationalError("", None, OSError())):
        assert site.guest().visits("/nowhere").status == 404


def test_the_choices_and_their_log_come_back_from_a_backup(site, admin, tmp_path):
    saves(admin, site_name="Zoë's", blocked_words="darn\nскверно", sign_ups="invited")
    settings, link = site.app.config["SETTINGS"], admin.page.values("value", "input[@readonly]")[0]
    succeeds(settings, "backup", tmp_path / "backup")
    succeeds(load_settings(tmp_path / "new", {}, create=False), "restore", tmp_path / "backup")
    restored = Site(create_app(load_settings(tmp_path / "new", {})))
    assert (chosen(restored), logged(restored)) == (chosen(site), logged(site))
    assert restored.guest().visits(link).buttons == ["Sign up"]
