"""Someone at a real browser."""

from playwright.sync_api import expect

from mnemosaic.rules.mosaic.grid import EMPTY, Grid

from .party import NAMES

NEVER_DEAF = """addEventListener("load", () => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { --deaf: 0s }");
  document.adoptedStyleSheets.push(sheet);
})"""
"""Playwright would try each click again and again, until a new screen's half second is over."""
STILL_BAR = """{
  const { set } = Object.getOwnPropertyDescriptor(HTMLProgressElement.prototype, "value");
  const unseen = document.createElement("progress");
  Object.defineProperty(HTMLProgressElement.prototype, "value", { set: set.bind(unseen) });
}"""
"""A countdown's bar draws ten frames a second, which costs more than all else that a page does."""


class Phone:
    def __init__(self, browser, server, size=(360, 640), taps_twice=False, **options):
        self.server = server
        self.context = browser.new_context(
            base_url=server.url,
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            **options,
        )
        self.context.set_default_timeout(20_000)
        self.context.add_init_script(STILL_BAR)
        if not taps_twice:
            self.context.add_init_script(NEVER_DEAF)
        self.errors = []
        self.context.on("weberror", lambda error: self.errors.append(error.error))
        self.context.on("console", self._note_violation)
        self.page = self.context.new_page()

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def visits(self, url):
        self.page.goto(url)

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def presses(self, label):
        self.button(label).click()

    def follows(self, label):
        self.page.get_by_role("link", name=label).first.click()

    def chooses(self, **choices):
        for name, value in choices.items():
            self.page.check(f"input[name={name}][value='{value}']")

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def grid(self, role):
        return Grid.parse(self.page.locator(f"[data-role={role}]").first.get_attribute("data-grid"))

    def figure(self, kind):
        return self.page.locator(f"data.{kind}").first.get_attribute("value")

    def cell(self, spot):
        return self.page.locator(f"button[name=cell][value='{spot}']")

    def fits_without_scrolling(self):
        size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        return self.page.evaluate(size) == list(self.page.viewport_size.values())

    def trains(self, **choices):
        self.visits("/train")
        self.chooses(**choices)
        self.presses("Start training")

    def creates_chain(self, **choices):
        self.visits("/chains/new")
        self.chooses(**choices)
        self.presses("Create a chain")

    def taps_ready(self):
        """Returns the mosaic. It is read from the answer, which a slow machine cannot miss."""
        self.button("Ready").wait_for()
        self.page.wait_for_load_state()
        with self.page.expect_response(lambda response: response.url.endswith("/ready")) as answer:
            self.presses("Ready")
        return Grid.parse(answer.value.text().split('data-grid="')[1].split('"')[0])

    def looks(self):
        """From Ready to the editor, without waiting out the display time."""
        mosaic = self.taps_ready()
        self.page.locator(".look, .editor").wait_for()
        self.page.evaluate("document.querySelector('.look button')?.click()")
        self.page.locator(".editor").wait_for()
        return mosaic

    def paints(self, grid):
        brush = EMPTY
        for spot in sorted(grid.filled, key=lambda spot: grid.cells[spot]):
            if grid.cells[spot] != brush:
                brush = grid.cells[spot]
                self.chooses(tint=brush[0])
                if self.page.locator("[name=symbol]").count():
                    self.chooses(symbol=brush[1:])
            self.cell(spot).tap()
            expect(self.cell(spot)).to_have_attribute("aria-label", grid.spoken(spot))

    def plays(self, change=lambda grid: grid):
        """A whole turn, from Ready to the side-by-side. Returns the mosaic."""
        mosaic = self.looks()
        self.paints(change(mosaic))
        self.sends()
        return mosaic

    def sends(self):
        # The button ignores taps for half a second after the mosaic. A key does not have to wait.
        self.button("Send").press("Enter")
        self.page.locator(".editor").wait_for(state="detached")


def gather(phones, **choices):
    host, *guests = phones
    host.visits("/rooms/new")
    host.page.fill("[name=name]", NAMES[0])
    host.chooses(**choices)
    host.presses("Create room")
    url = f"/r/{host.figure('code')}"
    for guest, name in zip(guests, NAMES[1:], strict=False):
        guest.visits(url)
        guest.page.fill("[name=name]", name)
        guest.presses("Join")
        host.sees(name)
    return url


def play_round(phones):
    for phone in phones:
        phone.looks()
        phone.cell(0).tap()
        expect(phone.cell(0)).to_have_class("b")  # Without script, this is a page load away.
        phone.sends()
