"""From the tap to the notification. Only the browser's own subscribing and showing are stood in."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.kit.programs import eventually, redis_program
from tests.kit.pushing import encoded, running_a_push_service
from tests.kit.server import serving

TELL_ME = "Tell me when it is revealed"
STAND_IN = """{
  window.asked = 0;
  Notification.requestPermission = async () => (asked++, window.permission || "granted");
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async ({ userVisibleOnly, applicationServerKey }) => {
    const { endpoint, ...keys } = await standIn(userVisibleOnly, Array.from(applicationServerKey));
    return { toJSON: () => ({ endpoint, keys }) };
  };
}"""
AWAY_FOR_TWO_TRIES = """{
  const { register } = ServiceWorkerContainer.prototype;
  let tries = 0;
  ServiceWorkerContainer.prototype.register = function (url) {
    return tries++ < 2 ? Promise.reject() : register.call(this, url);
  };
}"""
WATCH_THE_WORKER = """() => {
  self.shown = [];
  registration.showNotification = async (title, options) => shown.push({ title, ...options });
}"""
PUSH = """(data) => {
  dispatchEvent(Object.assign(new PushEvent("push", { data }), { waitUntil() {} }));
}"""
TAP = """(data) => new Promise((opened) => {
  clients.openWindow = opened;
  const event = Object.assign(new Event("notificationclick"), { waitUntil() {} });
  dispatchEvent(Object.assign(event, { notification: { data, close() {} } }));
})"""


@pytest.fixture(scope="module")
def service():
    with running_a_push_service() as service:
        yield service


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    redis_program()
    with serving(tmp_path_factory.mktemp("push"), MNEMOSAIC_PUSH_ORIGINS=service.origin) as server:
        yield server


@pytest.fixture
def phone(new_phone, service):
    phone = new_phone(timezone_id="UTC", locale="en-GB")
    phone.subscriptions = []

    def subscribe(is_visible, key):
        assert is_visible
        phone.subscriptions.append(service.browser(encoded(bytes(key))))
        return phone.subscriptions[-1].fields

    phone.context.expose_function("standIn", subscribe)
    phone.context.add_init_script(STAND_IN)
    return phone


def test_a_guest_taps_once_and_the_reveal_reaches_them_and_opens(phone, server, service):
    phone.creates_chain(variant="words")
    phone.plays()
    phone.page.wait_for_load_state("networkidle")
    assert phone.page.evaluate("asked") == 0
    phone.button(TELL_ME).dblclick()
    phone.sees("This device will tell you")
    (subscription,) = phone.subscriptions
    phone.visits("/me")
    phone.sees("This device, since")

    server.skip(48 * 3600)
    service.seconds_ahead = 48 * 3600
    eventually(lambda: "1 waiting" in phone.page.request.get("/me").text())
    server.skip(35)
    (message,) = eventually(lambda: subscription.messages)

    (worker,) = phone.context.service_workers
    worker.evaluate(WATCH_THE_WORKER)
    for each in (message, message | {"due": "2030-03-05T09:00:35+00:00"}):
        worker.evaluate(PUSH, json.dumps(each))
    plain, timed = worker.evaluate("shown")
    assert (plain["title"], plain["body"]) == ("Your chain is revealed", "Level 1 · Words")
    assert re.fullmatch(r"Level 1 · Words\n⏱ \w+,? \d+:\d\d.*", timed["body"])
    phone.visits(worker.evaluate(TAP, plain["data"]))
    expect(phone.page.locator("[data-role=original]").first).to_be_visible()


@pytest.mark.parametrize(
    ("hindrance", "advice"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "need HTTPS"),
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
        ("window.standIn = () => Promise.reject()", "could not reach its push service"),
    ],
)
def test_a_browser_that_cannot_subscribe_is_told_why(phone, hindrance, advice):
    phone.visits("/me")
    phone.presses("Save")
    phone.sees("Saved")
    phone.page.wait_for_load_state()
    phone.page.evaluate(f"() => {{ {hindrance} }}")
    phone.presses("Tell me of turns and reveals")
    phone.sees(advice)
    assert phone.subscriptions == []


def test_a_worker_that_cannot_be_fetched_at_first_needs_no_second_tap(phone):
    phone.context.add_init_script(AWAY_FOR_TWO_TRIES)
    phone.visits("/me")
    phone.presses("Save")
    phone.sees("Saved")
    phone.page.wait_for_load_state()
    phone.presses("Tell me of turns and reveals")
    phone.sees("This device will tell you")


def test_someone_who_refused_can_try_again(phone):
    phone.visits("/me")
    phone.presses("Save")
    phone.sees("Saved")
    phone.page.wait_for_load_state()
    phone.page.evaluate("permission = 'denied'")
    phone.presses("Tell me of turns and reveals")
    phone.sees("allow them in its settings")
    phone.page.evaluate("permission = 'granted'")
    phone.presses("Try again")
    phone.sees("This device will tell you")
