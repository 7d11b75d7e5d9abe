from functools import partial

from mnemosaic.jobs.timers import run_timer
from mnemosaic.models.honours import MonthPlace
from mnemosaic.models.timers import Timer
from tests.kit.months import earn
from tests.kit.site import all_at_once


def test_of_two_acceptances_racing_for_one_balance_one_is_refused(site):
    ada, bob, cyd = (site.member(login) for login in ("ada", "bob", "cyd"))
    ada.challenges(bob, stake=50)
    forms = [ada.visits(other.challenges(ada, stake=50).url) for other in (bob, cyd)]
    pages = all_at_once(partial(ada.presses, "Accept", on=form) for form in forms)
    assert sorted(page.status for page in pages) == [200, 422]
    assert ada.credits == 0


def test_an_acceptance_racing_a_withdrawal_either_plays_or_refunds(site):
    ada, bob = site.member("ada"), site.member("bob")
    bob.visits(ada.challenges(bob, stake=50).url)
    all_at_once([partial(ada.presses, "Withdraw"), partial(bob.presses, "Accept")])
    assert (ada.credits, bob.credits) in [(50, 50), (100, 100)]


def test_closings_that_race_pay_once(site):
    ada = earn(site.member("ada"), 8, 8000)
    site.advance(days=28, workers=False)

    def close():
        with site.app.app_context():
            run_timer("month", 203003)

    all_at_once([close] * 4)
    assert (ada.credits, len(site.rows(MonthPlace))) == (250, 1)
    assert site.rows(Timer, Timer.kind == "month") == []
