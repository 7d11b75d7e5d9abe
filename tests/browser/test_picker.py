from playwright.sync_api import expect

NOTICE = """async () => {
  const notice = await caches.match("/offline", { ignoreVary: true });
  return notice ? notice.text() : "";
}"""


def test_an_open_tab_and_the_offline_notice_follow_a_change_of_language(new_phone, server):
    phone = new_phone()
    phone.visits("/train")
    phone.page.evaluate("navigator.serviceWorker.ready")
    assert 'lang="en"' in phone.page.evaluate(NOTICE)

    other = phone.context.new_page()
    other.goto(f"{server.url}/about")
    other.get_by_role("link", name="Language").click()
    other.get_by_role("button", name="العربية").click()
    other.wait_for_url(f"{server.url}/about")
    phone.page.bring_to_front()
    phone.presses("Start training")
    expect(phone.page.locator("html")).to_have_attribute("dir", "rtl")
    expect(phone.page.locator("[data-ready]")).to_be_visible()
    for _ in range(100):
        if 'lang="ar"' in phone.page.evaluate(NOTICE):
            break
        phone.page.wait_for_timeout(100)
    assert 'lang="ar"' in phone.page.evaluate(NOTICE)
