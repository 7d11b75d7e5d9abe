from io import BytesIO

import pytest
from PIL import Image, ImageColor, ImageSequence

from mnemosaic.jobs import drawing
from mnemosaic.models.chains import Chain
from mnemosaic.rules.mosaic.grid import TINTS, Grid
from mnemosaic.services.chains import pictures
from mnemosaic.web.assets import STATIC
from tests.kit.party import Party
from tests.kit.people import forgetting

TINT_OF = {ImageColor.getrgb(colour): tint for tint, colour in drawing.TINTS.items()}


def fetch(person, url):
    return person.client.get(url.removeprefix("http://localhost"))


def grids_in(gif):
    """Of level 1, read back from the middle of each cell."""
    middles = [(50 + 65 * column, 86 + 65 * row) for row in range(5) for column in range(5)]
    frames = (frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif))))
    return [Grid(tuple(TINT_OF[frame.getpixel(at)] for at in middles)) for frame in frames]


def test_only_so_many_pictures_wait_for_the_worker(site, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_WAITING", 1)
    gifs, stranger = [f"{site.guest().opens_chain()}/drift.gif" for _ in range(2)], site.guest()
    site.advance(hours=48)
    for statuses in ([202, 202], [200, 202], [200, 200]):
        assert [fetch(stranger, gif).status_code for gif in gifs] == statuses
        site.work()


def test_a_worker_draws_each_link_once_and_the_page_unfurls_with_a_picture(site, monkeypatch):
    url, stranger = site.guest().opens_chain(forgetting), site.guest()
    site.advance(hours=48)
    page = stranger.visits(url)
    gif, preview = f"{url}/drift.gif", page.soup.select_one("[property='og:image']")["content"]
    waiting = fetch(stranger, gif)
    assert (waiting.status_code, waiting.headers["Refresh"]) == (202, "1")
    site.work()
    assert grids_in(fetch(stranger, gif).data) == page.grids("original") + page.grids("copy")
    assert Image.open(BytesIO(fetch(site.guest(), preview).data)).size == (800, 420)
    monkeypatch.setattr(drawing, "gif", lambda frames: pytest.fail("drawn twice"))
    stranger.visits(url)
    site.work()
    assert fetch(stranger, gif).mimetype == "image/gif"


def test_share_leads_to_the_link_and_then_to_the_gif_once_it_is_drawn(site):
    url, stranger = site.guest().opens_chain(), site.guest()
    site.advance(hours=48)
    stranger.visits(url)
    early = stranger.follows("Share")
    assert early.soup.select_one(".share input")["value"] == f"http://localhost{url}"
    assert ("Drawing the GIF" in early.text, stranger.is_out_of_date()) == (True, False)
    site.work()
    assert stranger.is_out_of_date()
    drawn = stranger.visits(early.url)
    assert drawn.soup.img["src"] == drawn.link("Save the GIF") == f"{url}/drift.gif"


def test_a_private_chain_is_shared_by_its_code(site):
    owner = site.guest()
    url = owner.opens_chain(visibility="private")
    site.advance(hours=48)
    owner.visits(url)
    page = owner.follows("Share")
    assert page.soup.select_one(".share input")["value"] == f"http://localhost{url}"
    assert fetch(site.guest(), page.link("Save the GIF")).mimetype == "image/gif"


def test_a_loop_is_shared_as_a_gif_only_since_its_link_opens_for_nobody_else(site):
    ada, bob = site.member("ada"), site.member("bob")
    url = bob.accepts(ada.invites(bob).url).url
    ada.plays_from_the_inbox()
    site.advance(hours=24)
    ada.visits(url)
    page = ada.follows("Share")
    assert "Only its players can open its page" in page.text
    assert not page.soup.select(".share")
    assert site.guest().visits(page.url).status == 404


def test_mirrors_flips_are_undone(site):
    url = site.guest().opens_chain(Grid.flipped, variant="mirror", visibility="private")
    site.advance(hours=48)
    original, first, *_ = grids_in(fetch(site.guest(), f"{url}/drift.gif").data)
    assert first == original == site.rows(Chain)[0].original


def test_a_picture_is_for_whoever_may_see_the_reveal(site):
    owner, stranger = site.guest(), site.guest("Eve")
    private = owner.opens_chain(visibility="private")
    owner.opens_chain()
    by_id = [f"/chains/{chain.id}/drift.png" for chain in site.rows(Chain)]

    def statuses():
        urls = [f"{private}/drift.png", *by_id]
        return [[fetch(person, url).status_code for url in urls] for person in (owner, stranger)]

    assert statuses() == [[404] * 3] * 2
    site.advance(hours=48)
    assert statuses() == [[200, 200, 303], [200, 404, 303]]


def test_a_rooms_code_opens_its_own_revealed_chains_only(site):
    stranger, other = site.guest(), Party(site, 1).url
    party = Party(site, 1, houses=2, variant="words").launch()
    early = f"{party.url}/{site.rows(Chain)[0].id}/drift.gif"
    assert fetch(stranger, early).status_code == 404
    party.host.posts(f"{party.url}/leave")
    gif = stranger.visits(f"{party.url}/reveal").link("Share").replace(".html", ".gif")
    fetch(stranger, gif)
    site.work()
    assert len(grids_in(fetch(stranger, gif).data)) == 3
    assert fetch(stranger, gif.replace(party.url, other)).status_code == 404

    shared = stranger.follows("Share").soup.select_one(".share input")["value"]
    originals = stranger.visits(shared).grids("original")
    party.host.presses("Rematch", on=party.host.joins(party.url, "Ann"))
    party.launch().host.posts(f"{party.url}/leave")
    assert stranger.visits(shared).grids("original") == originals
    assert stranger.visits(f"{party.url}/reveal").grids("original") != originals
    assert fetch(stranger, gif).mimetype == "image/gif"


def test_a_crawler_has_nothing_drawn_and_an_early_unfurl_gets_the_sites_picture(site):
    url = site.guest().opens_chain()
    site.advance(hours=48)
    site.guest().visits(url)
    site.work()
    early = fetch(site.guest(), f"{url}/drift.png")
    assert early.location.startswith("/static/preview.png")
    assert "no-store" in early.headers["Cache-Control"]


def test_pictures_have_the_pages_tints():
    css = (STATIC / "css/1-page.css").read_text()
    assert all(f"--{name}: {drawing.TINTS[tint]};" in css for tint, name in TINTS.items())


def test_a_rooms_reveal_unfurls_once_a_player_has_opened_it(site):
    party, crawler = Party(site, 1, houses=2).launch(), site.guest()
    party.play_out(3)
    party.host.visits(f"{party.url}/reveal")
    site.work()
    preview = crawler.visits(f"{party.url}/reveal").soup.select_one("[property='og:image']")
    assert fetch(crawler, preview["content"]).mimetype == "image/png"
