"""What a real mail server on loopback says, and what becomes of the letter."""

import smtplib
import ssl
import subprocess

import pytest
from aiosmtpd.smtp import AuthResult

from mnemosaic import smtp
from mnemosaic.config import load_settings
from mnemosaic.jobs import mail
from mnemosaic.models.mail import Letter, Token
from tests.kit.mailbox import Mailbox, receiving
from tests.kit.people import PASSWORD

only_sqlite = pytest.mark.parametrize("database", ["sqlite"])
FINAL = [
    ("RCPT", "550 No such user"),
    ("RCPT", "550 <relay.author@example.org> is unknown"),
    ("RCPT", "550 5.1.1 User unknown in relay recipient table"),
    ("RCPT", "554 5.1.1 Unknown"),
    ("RCPT", "556 5.1.10 Null MX"),
    ("RCPT", "556 Domain does not accept mail"),
    ("RCPT", "501 5.1.3 Bad address"),
    ("RCPT", "550 5.2.1 Disabled"),
    ("RCPT", "550 5.5.0 Mailbox unavailable"),
    ("DATA", "550 Refused"),
    ("DATA", "554 5.7.1 Looks like spam"),
    ("DATA", "552 5.3.4 Too big"),
]
PUT_OFF = [
    ("RCPT", "450 4.1.1 Not verified yet"),
    ("RCPT", "550 SMTP AUTH is required"),
    ("RCPT", "530 Authentication required"),
    ("RCPT", "550 5.4.5 Try tomorrow"),
    ("RCPT", "553 5.1.8 No such domain"),
    ("RCPT", "550 5.1.0 Sender rejected"),
    ("RCPT", "550 5.7.1 No"),
    ("RCPT", "552 5.2.2 Mailbox full"),
    ("DATA", "451 Later"),
    ("DATA", "550 5.4.5 Try tomorrow"),
    ("DATA", "554 5.7.1 Sender is not verified"),
    ("MAIL", "550 5.1.1 Unknown"),
]


def asks_for_a_letter(site, monkeypatch, folder, env):
    monkeypatch.setitem(site.app.config, "SETTINGS", load_settings(folder, env))
    site.member("ada").posts("/me/mail", email="ada@example.org", password=PASSWORD)
    site.work()


def answer_to(monkeypatch, command, answer):
    async def handle(*_):
        return answer

    monkeypatch.setattr(Mailbox, f"handle_{command}", handle, raising=False)


@pytest.mark.parametrize(("command", "answer"), FINAL + PUT_OFF)
def test_a_refusal_is_final_only_if_neither_time_nor_the_operator_can_mend_it(command, answer):
    code, words = int(answer[:3]), answer[4:].encode()
    refusal = {
        "MAIL": smtplib.SMTPSenderRefused(code, words, "games@games.example"),
        "RCPT": smtplib.SMTPRecipientsRefused({"ada@example.org": (code, words)}),
        "DATA": smtplib.SMTPDataError(code, words),
    }[command]
    assert smtp.is_final(refusal) == ((command, answer) in FINAL)


@only_sqlite
@pytest.mark.parametrize(
    ("command", "answer", "waiting", "links"),
    [
        ("RCPT", "554 5.1.1 Unknown", 0, 0),
        ("DATA", "550 Refused", 0, 0),
        ("RCPT", "550 SMTP AUTH is required", 1, 0),
        ("QUIT", "421 Closing", 0, 1),
    ],
)
def test_only_a_letter_that_was_put_off_waits_and_only_one_that_left_has_a_link(
    site, monkeypatch, tmp_path, command, answer, waiting, links
):
    answer_to(monkeypatch, command, answer)
    with receiving() as mailbox:
        asks_for_a_letter(site, monkeypatch, tmp_path, mailbox.env)
    assert (len(site.rows(Letter)), len(site.rows(Token))) == (waiting, links)
    assert len(mailbox.letters) == links


@only_sqlite
def test_a_letter_has_seven_bits_whatever_its_text(site, monkeypatch, tmp_path):
    text = f"Zoë · {'long ' * 40}end\n"
    monkeypatch.setattr(mail, "render_template", lambda *_, **__: text)
    with receiving() as mailbox:
        env = mailbox.env | {"MNEMOSAIC_MAIL_FROM": "Zoë <games@straße.example>"}
        asks_for_a_letter(site, monkeypatch, tmp_path, env)
    (letter,) = mailbox.letters
    assert letter["Content-Transfer-Encoding"] == "quoted-printable"
    assert max(map(len, letter.get_payload().splitlines())) <= 76
    assert letter.get_content().splitlines() == text.splitlines()
    assert letter["From"] == "Zoë <games@xn--strae-oqa.example>"


@pytest.fixture
def tls(tmp_path):
    certificate, key = tmp_path / "certificate", tmp_path / "key"
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1"
    names = ["-subj", "/CN=m", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-out", certificate, "-keyout", key]
    subprocess.run([*request.split(), *names, *files], check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    return context


@only_sqlite
@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize("missing", ["PLAIN", "LOGIN"])
def test_smtps_checks_the_certificate_and_takes_any_password_without_ever_quoting_it(
    site, monkeypatch, tmp_path, tls, missing
):
    def check(server, session, envelope, mechanism, given):
        if (given.login.decode(), given.password.decode()) == ("me@x.org", "pä@ß/#?:€"):
            return AuthResult(success=True)
        return AuthResult(success=False, handled=False, message=f"535 Not {given.password!r}")

    def env(password):
        url = mailbox.env["MNEMOSAIC_SMTP_URL"].replace("+plain://", f"s://me@x.org:{password}@")
        return mailbox.env | {"MNEMOSAIC_SMTP_URL": url}

    options = {"auth_require_tls": False, "auth_exclude_mechanism": [missing]}
    with receiving(ssl_context=tls, authenticator=check, **options) as mailbox:
        with pytest.raises(ssl.SSLCertVerificationError):
            smtp.connect(load_settings(tmp_path, env("any")).mail)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate"))
        for wrong in ("hunter2", "hunter2ä"):
            with pytest.raises(smtplib.SMTPAuthenticationError) as refusal:
                smtp.connect(load_settings(tmp_path, env(wrong)).mail)
            assert "hunter" not in str(refusal.value)
        asks_for_a_letter(site, monkeypatch, tmp_path, env("pä@ß/#?:€"))
    assert len(mailbox.letters) == 1
