from sqlalchemy import update

from mnemosaic.models.honours import MonthScore
from mnemosaic.models.players import Player
from tests.kit.months import earn, totals
from tests.kit.party import Party
from tests.kit.people import PASSWORD, in_other_tints
from tests.kit.sabotage import Plot


def table(page):
    return [" ".join(row.get_text(" ").split()) for row in page.soup.select(".ranks tbody tr")]


def test_the_live_table_says_how_many_links_you_need_and_then_your_place(site):
    ada = earn(site.member("ada"), 7, 6300)
    earn(site.guest("Jo"), 8, 8000)
    assert "You need 1 more link to be ranked" in ada.visits("/leaderboards").text
    ada.opens_chain(in_other_tints)
    assert site.rows(MonthScore)[0].eighth_link_at == site.now
    page = ada.visits("/leaderboards")
    assert "You are number 2" in page.text
    assert table(page) == ["1 Jo 8 links 1,000.0 guest", "2 ada 8 links 850.0 1 150 credits"]


def test_a_closing_pays_members_once_skips_blocked_and_closed_accounts_and_is_frozen(site):
    ann, bob, cyd, dee = (
        earn(site.member(login), 8, points)
        for login, points in [("ann", 9000), ("bob", 8000), ("cyd", 7000), ("dee", 6000)]
    )
    guest = earn(site.guest("Jo"), 8, 9500)
    site.change(update(Player).where(Player.login == "ann").values(blocked_at=site.now))
    bob.posts("/me/close", password=PASSWORD)
    site.advance(days=27, hours=14)
    assert cyd.credits == 100
    site.go_down(days=40)
    assert (ann.credits, cyd.credits, dee.credits) == (100, 250, 200)

    guest.signs_up("joe")
    site.change(update(Player).values(blocked_at=None))
    cyd.visits("/inbox")
    assert table(cyd.follows("You won a prize")) == [
        "1 Jo 8 links 1,187.5 guest",
        "2 cyd 8 links 875.0 1 150 credits",
        "3 dee 8 links 750.0 2 100 credits",
    ]
    assert table(cyd.follows("This month")) == []
    assert "Number 2 in March 2030" in site.guest().visits("/players/cyd").text
    assert guest.credits == 100


def test_a_recall_counts_and_a_flagged_link_does_not(site):
    person = site.guest()
    url, copy = person.opens_chain(), person.seen
    person.creates_chain()
    person.sends(person.looks(), after=0.5)
    site.advance(hours=24)
    person.presses("Ready", on=person.posts(url))
    person.sends(copy)
    assert totals(site) == [(2, 3000)]


def test_a_room_counts_only_with_3_people(site):
    Party(site, 2, houses=1).launch().play_round()
    assert totals(site) == []
    Party(site, 3).launch().play_round()
    assert totals(site) == [(1, 1000)] * 3


def test_a_words_pair_counts_at_the_reveal_in_that_month_unless_its_rebuild_was_flagged(site):
    site.advance(days=27)
    opener = site.guest()
    opener.opens_chain(variant="words")
    for seconds in (5, 0.5):
        describer, rebuilder = site.guest(), site.guest()
        describer.asks_for_a_link()
        describer.looks()
        describer.writes("words")
        rebuilder.asks_for_a_link()
        rebuilder.presses("Ready")
        rebuilder.sends(opener.seen, after=seconds)
    assert len(totals(site)) == 1
    site.advance(hours=48)
    assert [score.month for score in site.rows(MonthScore)] == [203003, 203004, 203004]


def test_a_saboteur_chain_counts_after_its_vote_and_never_for_the_saboteur(site, monkeypatch):
    Plot(site, monkeypatch, place=2, links=6)
    assert totals(site) == []
    site.advance(hours=72)
    assert len(totals(site)) == 5
