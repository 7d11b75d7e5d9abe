"""axe-core and a ruler, on pages of the in-process site, with their styles and scripts."""

import re
from importlib.resources import files
from pathlib import Path

from .tv import tv_faults

NARROWEST = {"width": 320, "height": 568}
SIDEWAYS = [(640, 280), (568, 320), (740, 360), (844, 390)]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
"""The only ones whose answer the theme can change."""
AT_REST = "<style>*, ::before, ::after { animation: none !important }</style>"
"""An animation would make colours depend on the moment."""

_STYLE = re.compile(r'<link rel="stylesheet"(?: media="all")? href="([^"]+)">')
_SCRIPT = re.compile(r'<script defer src="([^"]+)"></script>')


class Auditor:
    def __init__(self, context, app):
        self._client, self._handed_over = app.test_client(), set()
        self._page = page = context.new_page()
        self._errors = []
        page.on("pageerror", lambda error: self._errors.append(f"script: {error}"))
        page.set_viewport_size(NARROWEST)
        page.route("**/*", lambda route: route.fulfill(body="", content_type="text/html"))
        page.goto("http://localhost/")
        page.add_script_tag(path=files("axe_playwright_python") / "axe.min.js")
        page.add_script_tag(path=Path(__file__).with_suffix(".js"))

    def faults(self, html, *clicks):
        page = self._page
        page.emulate_media(color_scheme="light")
        self.show(html, *clicks)
        found = page.evaluate("violations()")
        page.emulate_media(color_scheme="dark")
        found += [f"dark {each}" for each in page.evaluate("violations", COLOUR_RULES)]
        found += page.evaluate("runOns().concat(overflows())") + self._errors
        self._errors = []
        if page.locator(".turn, .sideways").count():
            found += self.misfits(SIDEWAYS)
        if page.locator(".tv #panel").count():
            found += tv_faults(page)
        return found

    def faults_of_a_language(self, html, clicks, with_axe):
        page = self._page
        self.show(html, *clicks)
        found = page.evaluate("violations()") if with_axe else []
        found += page.evaluate("[...overflows(), ...cutButtons(), ...mirroredBoards()]")
        if 'class="turn' in html:
            found += page.evaluate("misfits()")
        found, self._errors = found + self._errors, []
        return found

    def show(self, html, *clicks):
        self._page.evaluate("shown => show(...shown)", [self._in_one_piece(html), clicks])

    def misfits(self, sizes):
        found = self.measure("misfits()", sizes)
        return [f"at {size}: {each}" for size in sizes for each in found[size]]

    def measure(self, expression, sizes):
        """Its value on the page last shown, by the size of the screen."""
        found = {}
        for width, height in sizes:
            self._page.set_viewport_size({"width": width, "height": height})
            found[width, height] = self._page.evaluate(expression)
        self._page.set_viewport_size(NARROWEST)
        return found

    def _in_one_piece(self, html):
        """Requests through Playwright are slow, so the browser puts the assets in by itself."""
        scripts = "".join(self._inline("script", url) for url in _SCRIPT.findall(html))
        html = _STYLE.sub(lambda link: self._inline("style", link[1]), html)
        return _SCRIPT.sub("", html).replace("</body>", f"{AT_REST}{scripts}</body>")

    def _inline(self, tag, url):
        if url not in self._handed_over:
            element = f"<{tag}>{self._client.get(url).text}</{tag}>"
            self._page.evaluate("([url, html]) => { assets[url] = html }", [url, element])
            self._handed_over.add(url)
        return f"<!-- {url} -->"
