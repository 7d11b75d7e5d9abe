"""A page as someone without script meets it: text, links, forms and grids."""

from functools import cached_property

from bs4 import BeautifulSoup
from lxml import etree

from mnemosaic.rules.mosaic.grid import Grid

UNSEEN = ("template", "style")


def words(tag):
    return " ".join(tag.get_text().split())


def _words(element):
    return " ".join("".join(element.itertext()).split())


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.url = response.request.full_path.rstrip("?")
        self.html = response.get_data(as_text=True)

    def __deepcopy__(self, memo):
        return Page(self.response)

    @cached_property
    def soup(self):
        soup = BeautifulSoup(self.html, "html.parser")
        for unseen in soup.find_all(UNSEEN):
            unseen.decompose()
        return soup

    @cached_property
    def _tree(self):
        """For what is asked of almost every page, at a twentieth of the soup's cost."""
        tree = etree.HTML(self.html or " ")
        if tree is None:
            return etree.Element("html")
        etree.strip_elements(tree, *UNSEEN, "script", with_tail=False)
        return tree

    def _all(self, path, **values):
        return self._tree.xpath(path, smart_strings=False, **values)

    @property
    def text(self):
        return _words(self._tree.find("body") if "<body" in self.html else self._tree)

    @property
    def heading(self):
        return _words(self._all("//h1")[0])

    @property
    def refusal(self):
        assert self.status == 422, f"{self.status}: {self.text}"
        return words(self.soup.select_one(".refusal"))

    @property
    def buttons(self):
        return list(filter(None, map(_words, self._all("//form//button"))))

    @property
    def seconds_left(self):
        return int(self._all("//@data-left")[0]) / 1000

    def texts(self, selector):
        return [words(tag) for tag in self.soup.select(selector)]

    def values(self, attribute, of="*"):
        return self._all(f"//{of}/@{attribute}")

    def grids(self, role):
        tags = self._all("//*[@data-role=$role]", role=role)
        return [Grid.parse(tag.attrib["data-grid"]) for tag in tags]

    def grid(self, role):
        (only,) = self.grids(role)
        return only

    def figures(self, kind):
        tags = (tag for tag in self._all("//data") if kind in tag.get("class", "").split())
        values = [tag.attrib["value"] for tag in tags]
        return values if kind == "code" else [int(value) for value in values]

    def figure(self, kind):
        (only,) = set(self.figures(kind))
        return only

    def link(self, label):
        return next(a.attrib["href"] for a in self._all("//a") if label in _words(a))

    def form(self, label):
        """The method, address and fields that pressing this button would send."""
        matches = [
            button
            for button in self._all("//form//button")
            if label in (_words(button), button.get("aria-label"))
        ]
        assert matches, f"no button {label!r} on {self.url} ({self.status}): {self.text}"
        button, form = matches[0], next(matches[0].iterancestors("form"))
        outside = self._all("//input[@form=$id]", id=form.get("id", ""))
        fields = {
            tag.attrib["name"]: tag.text or "" if tag.tag == "textarea" else tag.get("value", "")
            for tag in outside + form.xpath(".//input[@name] | .//textarea[@name]")
            if tag.get("type") not in ("radio", "checkbox") or "checked" in tag.attrib
        }
        if "name" in button.attrib:
            fields[button.get("name")] = button.attrib["value"]
        return form.get("method", "get"), button.get("formaction") or form.attrib["action"], fields
