"""Reading every page that someone can reach, for the tests that look for leaks."""

from mnemosaic.models.chains import Chain
from mnemosaic.models.turns import Turn

STARTS = ["/", "/inbox", "/me"]


def crawl(person, *also, within=("/",)):
    """By address. It follows every link and poll, and tries every turn and chain by number."""
    site = person.site
    waiting = [*STARTS, *also]
    waiting += [f"/turns/{turn.id}" for turn in site.rows(Turn)]
    waiting += [f"/chains/{chain.id}" for chain in site.rows(Chain)]
    pages = {}
    while waiting:
        url = waiting.pop()
        # The gallery's filters only leave things out, and each page has its own link to the picker.
        is_skipped = url.startswith(("/gallery?", "/language"))
        if url not in pages and url.startswith(within) and not is_skipped:
            page = pages[url] = person.peeks(url)
            waiting += page.values("href", of="a") + page.values("hx-get")
    return pages


def pages_showing(grid, person, *also):
    return [url for url, page in crawl(person, *also).items() if str(grid) in page.html]
