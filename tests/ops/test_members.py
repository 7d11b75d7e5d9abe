import ssl
import subprocess

import pytest
from aiosmtpd.smtp import AuthResult

from mnemosaic.config import load_settings
from tests.kit.commands import fails, succeeds
from tests.kit.mailbox import receiving


@pytest.fixture
def database():
    return "sqlite"


def test_an_admin_is_named_and_revoked_on_the_command_line(site, settings):
    ada = site.member("ada")
    assert "No member has the login eve" in fails(settings, "admin", "eve")
    assert ada.visits("/admin").status == 403
    assert succeeds(settings, "admin", "@Ada").endswith(": ada.\n")
    assert "The command line made an admin" in ada.visits("/admin/log").text
    assert succeeds(settings, "admin", "ada", "--revoke").endswith(": none.\n")
    assert ada.visits("/admin").status == 403


def test_without_mail_a_command_prints_a_reset_link_that_works_once(site, settings):
    site.member("ada")
    link, phone = succeeds(settings, "reset-link", "ada").split()[0], site.guest()
    phone.visits(link)
    assert "logged in as ada" in phone.presses("Save and log in", password="a new one!").text
    assert phone.visits(link).status == 404


def test_mail_goes_over_starttls_with_a_password_and_the_doctor_checks_both(
    site, settings, tmp_path, monkeypatch
):
    certificate, key = tmp_path / "certificate", tmp_path / "key"
    request = (
        "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=m"
    )
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*request.split(), *names], check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)

    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=(given.login, given.password) == (b"me", b"p@ss"), handled=False)

    with receiving(
        tls_context=tls, require_starttls=True, auth_required=True, authenticator=check
    ) as mailbox:
        url = mailbox.env["MNEMOSAIC_SMTP_URL"].replace("+plain://", "://me:p%40ss@")
        env = mailbox.env | {"MNEMOSAIC_SMTP_URL": url}
        assert "certificate verify failed" in fails(settings, "doctor", **env)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert "ok    mail" in fails(settings, "doctor", **env)
        monkeypatch.setitem(site.app.config, "SETTINGS", load_settings(tmp_path, env))
        site.member("ada").posts("/me/mail", email="ada@example.org", password="correct horse")
        site.work()
    assert [letter["To"] for letter in mailbox.letters] == ["ada@example.org"]


def test_a_mistyped_folder_does_not_become_a_site(nowhere):
    assert "There is no database" in fails(nowhere, "admin", "ada")
    assert not nowhere.data_dir.exists()
