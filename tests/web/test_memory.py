from tests.kit.people import forgetting, in_other_tints
from tests.kit.sabotage import Plot


def test_the_charts_show_trends_forgotten_cells_and_slips(site):
    ann = site.guest("Ann")
    assert "Train once" in ann.visits("/me").text
    ann.trains(level=1)
    ann.plays(in_other_tints)
    swapped = len(ann.seen.filled)
    ann.trains(level=2, variant="mirror")
    ann.plays(lambda grid: forgetting(grid.flipped()))
    page, flipped = ann.visits("/me"), ann.seen.flipped()
    rows = page.texts(".memory .row")
    assert rows[0] == "Level 1 · Standard50.0% on average"
    assert (rows[1].startswith("Level 2 · Mirror"), rows[2:]) == (
        True,
        [f"Wrong tint: {swapped}", "Forgotten: 1"],
    )
    assert [each["aria-label"] for each in page.soup.select(".heat")] == [
        "No cell forgotten",
        f"Most forgotten: {flipped.coordinate(flipped.filled[0])}, 100% of the time",
    ]


def test_a_link_counts_only_from_its_verdict_and_sabotage_never(site, monkeypatch):
    saboteur, copyist = Plot(site, monkeypatch, place=1, links=6).people[:2]
    for _ in ("reveal", "verdict"):
        assert copyist.visits("/me").texts(".memory .row") == []
        site.advance(hours=48)
    assert copyist.visits("/me").texts(".memory .row")[-1] == "Forgotten: 1"
    assert saboteur.visits("/me").texts(".memory .row") == []


def test_training_suggests_the_level_that_fits(site):
    ann = site.guest()
    for _ in range(3):
        assert "lately" not in ann.visits("/train").text
        ann.trains()
        result = ann.plays()
    assert "level 2 should stretch you" in result.text
    assert "Level 2" in ann.presses("Try level 2").text
    assert "level 2 should stretch you" in ann.visits("/train").text
    assert ann.page.form("Start training")[2]["level"] == "2"
