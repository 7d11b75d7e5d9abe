"""A page as someone without script meets it: text, links, forms and grids."""

from functools import cached_property

from bs4 import BeautifulSoup

from mnemosaic.rules.mosaic.grid import Grid


def words(tag):
    return " ".join(tag.get_text().split())


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.url = response.request.full_path.rstrip("?")
        self.html = response.get_data(as_text=True)

    @cached_property
    def soup(self):
        soup = BeautifulSoup(self.html, "html.parser")
        for unseen in soup.select("template, style"):
            unseen.decompose()
        return soup

    @property
    def text(self):
        return words(self.soup.body or self.soup)

    @property
    def heading(self):
        return words(self.soup.h1)

    @property
    def refusal(self):
        assert self.status == 422, f"{self.status}: {self.text}"
        return words(self.soup.select_one(".refusal"))

    @property
    def buttons(self):
        return [words(button) for button in self.soup.select("form button") if words(button)]

    @property
    def seconds_left(self):
        return int(self.soup.select_one("[data-left]")["data-left"]) / 1000

    def texts(self, selector):
        return [words(tag) for tag in self.soup.select(selector)]

    def grids(self, role):
        return [Grid.parse(tag["data-grid"]) for tag in self.soup.select(f"[data-role={role}]")]

    def grid(self, role):
        (only,) = self.grids(role)
        return only

    def figures(self, kind):
        values = [tag["value"] for tag in self.soup.select(f"data.{kind}")]
        return values if kind == "code" else [int(value) for value in values]

    def figure(self, kind):
        (only,) = set(self.figures(kind))
        return only

    def link(self, label):
        return next(a["href"] for a in self.soup.select("a") if label in words(a))

    def form(self, label):
        """The method, address and fields that pressing this button would send."""
        matches = [
            button
            for button in self.soup.select("form button")
            if label in (words(button), button.get("aria-label"))
        ]
        assert matches, f"no button {label!r} on {self.url} ({self.status}): {self.text}"
        button, form = matches[0], matches[0].find_parent("form")
        outside = self.soup.select(f"input[form='{form.get('id')}']")
        fields = {
            tag["name"]: tag.get_text() if tag.name == "textarea" else tag.get("value", "")
            for tag in outside + form.select("input[name], textarea[name]")
            if tag.get("type") not in ("radio", "checkbox") or tag.has_attr("checked")
        }
        if button.has_attr("name"):
            fields[button["name"]] = button["value"]
        return form.get("method", "get"), button.get("formaction") or form["action"], fields
