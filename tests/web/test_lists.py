def test_my_chains_moves_a_chain_from_waiting_to_revealed(site):
    person = site.guest()
    url = person.opens_chain()
    site.guest().opens_chain(level=2)
    assert person.visits("/chains").texts(".card h2") == ["Level 1 · Standard · public"]
    assert "None of your chains" in person.follows("Revealed").text
    site.advance(hours=48)
    assert [a["href"] for a in person.follows("Revealed").soup.select("a.card")] == [url]
    assert "No chain of yours is waiting" in person.follows("Waiting").text


def test_the_gallery_shows_the_original_each_copy_and_the_cells_that_moved(site):
    person = site.guest()
    person.opens_chain(lambda grid: grid.with_cell(grid.cells.index("."), "b"))
    site.advance(hours=48)
    page = site.guest().visits("/gallery")
    assert page.grid("original") == person.seen
    assert len(page.grids("copy")) == 3
    assert len(page.soup.select_one("[data-role=copy]").select("[data-moved=added]")) == 1


def test_the_gallery_is_paged_newest_first_and_keeps_its_filters(site):
    site.guest().opens_chain(level=2)
    site.guest().opens_chain(variant="flash")
    urls = [site.guest().opens_chain(level=2, variant="flash") for _ in range(9)]
    site.advance(hours=48)
    reader = site.guest()
    reader.visits("/gallery")
    reader.follows("Level 2")
    first, second = reader.follows("Flash"), reader.follows("Older")
    listed = [a["href"] for page in (first, second) for a in page.soup.select("a.card")]
    assert listed == urls[::-1]
    assert "Older" not in second.text


def test_an_empty_gallery_says_what_to_do(site):
    page = site.guest().visits("/gallery?level=3")
    assert "No such chain" in page.text
    assert page.buttons == ["Play a link"]
