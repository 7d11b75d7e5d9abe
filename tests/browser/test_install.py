from playwright.sync_api import expect

CACHED = """async () => {
  const caches_ = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(caches_.map((cache) => cache.keys()))).flat().map((each) => each.url);
}"""


def test_the_site_can_be_installed_and_keeps_nothing_but_an_offline_notice(new_phone, server):
    phone = new_phone()
    phone.visits("/")
    phone.page.evaluate("navigator.serviceWorker.ready")
    manifest = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{server.url}/")
    assert [phone.page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"]] == [
        True,
        True,
    ]

    phone.visits("/daily")
    phone.presses("Ready")
    phone.page.locator(".look, .editor").wait_for()
    assert phone.page.evaluate(CACHED) == [f"{server.url}/offline"]

    phone.context.set_offline(True)
    phone.visits("/gallery")
    phone.sees("No connection")
    phone.context.set_offline(False)
    expect(phone.page.locator(".filters")).to_be_visible()


def test_a_plain_form_sent_with_no_network_waits_for_it(new_phone):
    phone = new_phone()
    phone.visits("/train")
    phone.context.set_offline(True)
    phone.presses("Start training")
    phone.sees("No connection")
    phone.context.set_offline(False)
    phone.sees("Get ready")


def test_a_browser_that_wrongly_says_it_is_offline_can_still_play(new_phone):
    phone = new_phone()
    phone.context.add_init_script("Object.defineProperty(navigator, 'onLine', { value: false })")
    phone.trains()
    phone.sees("Get ready")
