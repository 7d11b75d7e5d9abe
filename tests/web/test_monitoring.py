import logging
from dataclasses import replace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from mnemosaic import logs
from mnemosaic.services.lobbies import door
from tests.kit.party import Party

BEARER = {"Authorization": "Bearer open sesame"}


@pytest.fixture
def lines(caplog):
    caplog.set_level(logging.INFO, "mnemosaic")
    caplog.handler.setFormatter(logs.FORMATTER)
    return caplog


@pytest.fixture
def metrics(site, monkeypatch):
    settings = replace(site.app.config["SETTINGS"], metrics_token="open sesame")
    monkeypatch.setitem(site.app.config, "SETTINGS", settings)

    def read():
        families = text_string_to_metric_families(
            site.guest().peeks("/metrics", headers=BEARER).html
        )
        return {
            (s.name, *s.labels.values()): s.value for family in families for s in family.samples
        }

    return read


def test_a_requests_line_has_its_id_and_route_but_no_code_token_or_password(site, lines):
    party = Party(site, 1)
    request_id = party.host.visits(f"{party.url}/resume?key=hush").response.headers["X-Request-ID"]
    party.host.signs_up("ada", "hush hush hush")
    assert f"[{request_id}] GET lobbies.resume_form 200" in lines.text
    assert party.url[3:] not in lines.text
    assert "hush" not in lines.text


def test_a_failure_is_logged_under_the_id_on_its_page_and_forges_no_line(site, lines, monkeypatch):
    def broken(code):
        raise ValueError("\n".join(["x", "2030 INFO forged\x1b", "DETAIL: row " + code]))

    monkeypatch.setattr(site.app, "testing", False)
    monkeypatch.setattr(door, "find", broken)
    page = site.guest().visits("/r/KWTPZH")
    request_id = page.response.headers["X-Request-ID"]
    assert f"request {request_id}" in page.text
    assert f"ERROR [{request_id}] lobbies.show failed" in lines.text
    assert "\n  2030 INFO forged\ufffd\n" in lines.text
    assert "KWTPZH" not in lines.text


def test_without_a_token_in_the_settings_there_are_no_metrics(site):
    for headers in ({}, {"Authorization": "Bearer "}, {"Authorization": "Bearer None"}):
        assert site.guest().peeks("/metrics", headers=headers).status == 404


def test_metrics_count_requests_polls_players_and_overdue_timers(site, metrics):
    assert site.guest().peeks("/metrics", headers={"Authorization": "Bearer é"}).status == 404
    site.guest().opens_chain()
    site.advance(hours=48, seconds=7, workers=False)
    before = metrics()
    party = Party(site, 3)
    party.host.visits(party.url)
    party.host.polls()
    after = metrics()
    joins, polls = (
        ("mnemosaic_requests_total", "POST", "lobbies.join", "303"),
        ("mnemosaic_unchanged_polls_total",),
    )
    assert [after[key] - before.get(key, 0) for key in (joins, polls)] == [2, 1]
    assert after["mnemosaic_players_present",] == 3
    # The reveal, the offer of a recall, and the look at whether the guest is idle.
    assert [after["mnemosaic_queue_depth", queue] for queue in ("slow", "deadlines")] == [3, 0]
    assert after["mnemosaic_timer_lateness_seconds", "slow"] == 24 * 3600 + 7
