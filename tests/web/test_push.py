"""Who is told what by push, and when."""

import json

import pytest

from mnemosaic.models.notice_kinds import KINDS, NoticeKind
from mnemosaic.models.push import Subscription
from tests.kit.admins import make_admin
from tests.kit.guests import merges
from tests.kit.matches import Table
from tests.kit.people import PASSWORD
from tests.kit.pushing import pushing

TURN, REVEALED = "It is your turn", "Your chain is revealed"


@pytest.fixture
def service(site):
    with pushing(site) as service:
        yield service


def waits(site, **duration):
    """Until a push would have left."""
    site.advance(**duration or {"seconds": 0})
    site.advance(seconds=35)


def test_every_kind_is_described_once_and_leads_to_a_page(site):
    assert set(KINDS) == set(NoticeKind)
    for kind in KINDS.values():
        view, argument = kind.page
        assert site.app.url_map.bind("").build(view, {argument: 1}).endswith("1")


def test_a_guest_is_told_once_of_a_recall_and_of_the_reveal_and_of_no_secret(site, service):
    ann = site.guest()
    ann.opens_chain(visibility="private")
    phone = service.subscribes(ann, "Tell me when it is revealed", at=None)
    waits(site, hours=24)
    waits(site, hours=22)
    waits(site, hours=2)
    waits(site, hours=48)
    recall = "Recall your copy, for double points"
    assert phone.titles == [recall, f"Time is running out. {recall}", REVEALED]
    path = phone.messages[-1]["path"]
    body = "Level 1 · Standard"
    words = {"title": REVEALED, "body": body, "lang": "en", "dir": "ltr"}
    assert phone.messages[-1] == words | {"due": None, "path": path}
    assert path.removeprefix("/chains/").isdecimal()
    assert ann.visits(path).grid("original") == ann.seen


def test_someone_whose_page_turns_into_the_reveal_gets_no_push(site, service):
    ann, bo = site.guest("Ann"), site.guest("Bo")
    url = ann.opens_chain(variant="words", visibility="private")
    bo.asks_for_a_link(url)
    bo.looks()
    bo.writes("A blue corner")
    at_the_page, away = service.subscribes(ann), service.subscribes(bo)
    site.advance(hours=48)
    site.advance(seconds=30)
    ann.visits(url)
    waits(site)
    assert (at_the_page.titles, away.titles) == ([], [REVEALED])


def test_a_loops_turn_names_the_game_the_partner_and_the_deadline(site, service):
    ann, bo = site.member("ann"), site.member("bob")
    anns, bos = service.subscribes(ann), service.subscribes(bo)
    url = ann.invites(bo).url
    waits(site)
    bo.accepts(url)
    waits(site)
    (message,) = anns.messages
    assert (message["title"], message["body"]) == (TURN, "Loop · Level 1 · Standard · with bob")
    assert (message["due"], anns.tries[0]["TTL"]) == ("2030-03-05T09:00:35+00:00", "86365")
    assert "Ready" in ann.visits(message["path"]).buttons
    assert bos.titles == []  # Not even of the invitation.
    ann.plays()
    bo.visits(url)
    waits(site)
    assert bos.titles == []
    waits(site, hours=22)
    assert (anns.titles, bos.titles) == ([TURN], [f"Time is running out. {TURN}"])


def test_a_relays_first_runners_are_told(site, service):
    team = [site.member() for _ in range(4)]
    phones = [service.subscribes(each) for each in team]
    url = team[0].creates_relay().url
    for each, colour in zip(team[1:], ["Blue", "Yellow", "Yellow"], strict=True):
        each.visits(url)
        each.presses(f"Join {colour}")
    waits(site)
    assert [phone.titles for phone in phones] == [[TURN], [], [TURN], []]


def test_a_duel_calls_the_one_who_is_away_and_a_later_subscriber_gets_the_last_call(site, service):
    ann, bo = site.member("ann"), site.member("bob")
    anns = service.subscribes(ann)
    url = ann.challenges(bo).url
    bo.accepts(url)
    bos = service.subscribes(bo, "Tell me when time is short", at=url)
    waits(site)
    waits(site, hours=46)
    on = "Your duel is on: play your mosaics"
    assert anns.titles == [on, f"Time is running out. {on}"]
    assert bos.titles == [f"Time is running out. {on}"]


def test_a_vote_and_its_verdict_are_told(site, service):
    people = [site.guest(f"Guest {n}") for n in range(6)]
    phone = service.subscribes(people[0])
    people[0].opens_chain(variant="saboteur")
    for each in people[1:]:
        each.plays_a_link()
    waits(site)
    assert phone.messages[0]["due"].startswith("2030-03-07T09:00")
    waits(site, hours=72)
    assert phone.titles == ["Vote: who is the saboteur?", "The vote is closed: see who it was"]


def test_a_slow_match_calls_at_each_phase_but_not_someone_whose_page_polls(site, service):
    table = Table(site, "pathcat", pace="original").launch()
    ann, bo = table.people
    label = "Tell me when it is my turn"
    anns, bos = (service.subscribes(p, label, p.visits(table.url).link(label)) for p in (ann, bo))
    bo.visits(table.url)
    site.advance(hours=24)
    site.advance(seconds=30)
    bo.polls()
    site.advance(seconds=5)
    assert (anns.titles, bos.titles) == (["It is your move"], [])
    waits(site, hours=24)
    assert anns.titles == ["It is your move"] * 2
    assert anns.messages[0]["body"] == "Path Cat · with Bo"
    assert "Confirm" in ann.visits(anns.messages[0]["path"]).buttons


def test_nobody_is_called_from_their_turn_or_from_the_last_links_result(site, service):
    ann, bo = site.member("ann"), site.member("bob")
    phone = service.subscribes(ann)
    bo.accepts(ann.invites(bo).url)
    ann.visits("/inbox")
    ann.follows(TURN)
    ann.accepts(bo.challenges(ann).url)
    waits(site)
    assert phone.titles == []
    site.advance(hours=46, seconds=-60, workers=False)
    ann.presses("Play")
    ann.looks()
    waits(site)
    assert phone.titles == []

    first = site.guest("First")
    firsts, url = service.subscribes(first), first.opens_chain(visibility="private")
    for each in (*(site.guest() for _ in range(4)), ann):
        each.plays_a_link(at=url)
    waits(site)
    assert (firsts.titles, phone.titles) == ([REVEALED], [])


def test_a_recall_that_is_taken_and_let_go_is_not_pushed_again(site, service):
    ann = site.guest("Ann")
    phone, url = service.subscribes(ann), ann.opens_chain()
    waits(site, hours=24)
    ann.visits(url)
    ann.presses("Recall my copy")
    waits(site, seconds=40)
    assert len(phone.titles) == 1
    assert "Recall your copy" in ann.inbox


def test_a_device_gets_20_a_day(site, service):
    ann, bo = site.member("ann"), site.member("bob")
    phone = service.subscribes(ann)

    def starts_a_loop():
        bo.accepts(ann.invites(bo).url)
        waits(site)

    for _ in range(21):
        starts_a_loop()
    assert phone.titles == [TURN] * 20
    site.advance(hours=15)
    starts_a_loop()
    assert phone.titles == [TURN] * 21


def test_a_blocked_player_is_not_called_back(site, service):
    ann, admin = site.member("ann"), make_admin(site.member("chief"))
    phone = service.subscribes(ann)
    ann.opens_chain(variant="words")
    admin.visits("/admin/players?name=ann")
    admin.follows("ann")
    admin.presses("Block")
    waits(site, hours=48)
    assert phone.tries == []


def test_me_lists_each_device_and_turns_it_off(site, service):
    ann, tablet = site.member("ann"), site.guest()
    tablet.client.environ_base["HTTP_USER_AGENT"] = "Mozilla/5.0 (Linux; Android 9)"
    tablet.logs_in("ann")
    off, on = service.subscribes(tablet), service.subscribes(ann)
    assert [each[:12] for each in ann.visits("/me").texts(".card .titled p")] == [
        "Android, sin",
        "This device,",
    ]
    site.guest("Eve").posts("/me/push/off", device=site.rows(Subscription)[1].id)
    ann.presses("Turn off")
    ann.opens_chain(variant="words")
    waits(site, hours=48)
    assert (off.titles, on.titles) == ([], [REVEALED])
    assert json.loads(ann.client.get("/me/data").text)["push"][0]["endpoint"] == on.endpoint


@pytest.mark.parametrize("has_an_account", [False, True])
def test_signing_up_or_logging_in_keeps_a_subscription(site, service, has_an_account):
    ann = site.guest("Ann")
    phone = service.subscribes(ann)
    ann.opens_chain(variant="words")
    if has_an_account:
        merges(ann, site.member().login)
    else:
        ann.signs_up("ann")
    waits(site, hours=48)
    assert phone.titles == [REVEALED]


@pytest.mark.parametrize("ending", ["logging out", "closing", "a new password", "moving"])
def test_whatever_ends_a_sign_in_ends_its_subscription(site, service, ending):
    ann, elsewhere = site.guest("Ann") if ending == "moving" else site.member("ann"), site.guest()
    ann.opens_chain(variant="words")
    phone = service.subscribes(ann)
    site.advance(hours=48)
    ann.visits("/me")
    if ending == "logging out":
        ann.presses("Log out")
    elif ending == "closing":
        ann.posts("/me/close", password=PASSWORD)
    elif ending == "moving":
        link = ann.presses("Move to another phone").soup.select_one("input[readonly]")["value"]
        elsewhere.visits(link)
        elsewhere.presses("Move here")
    else:
        elsewhere.logs_in("ann")
        elsewhere.posts("/me/password", current=PASSWORD, password="another horse")
    waits(site)
    assert (phone.tries, site.rows(Subscription)) == ([], [])


def test_a_repeat_adds_nothing_and_a_sixth_subscription_replaces_the_oldest(site, service):
    ann = site.guest("Ann")
    browsers = [service.browser("") for _ in range(6)]
    for each in browsers:
        assert [ann.posts("/me/push", **each.fields).status for _ in range(2)] == [200, 200]
    kept = [each.endpoint for each in site.rows(Subscription)]
    assert kept == [each.endpoint for each in browsers[1:]]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"p256dh": "B" + "A" * 86}, "keys for notifications cannot be read"),
        ({"p256dh": "é"}, "keys for notifications cannot be read"),
        ({"auth": "AAAA"}, "keys for notifications cannot be read"),
        ({"endpoint": "nowhere"}, "does not send to your browser's push service"),
        ({"endpoint": ""}, "This browser cannot show notifications"),
        ({"endpoint": "", "obstacle": "insecure"}, "need HTTPS"),
        ({"endpoint": "", "obstacle": "ios"}, "Add to Home Screen"),
        ({"endpoint": "", "obstacle": "refused"}, "allow them in its settings"),
    ],
)
def test_where_push_cannot_work_the_page_says_why_and_what_instead(site, service, fields, cause):
    page = site.guest("Ann").posts("/me/push", **service.browser("").fields | fields)
    assert (page.status, site.rows(Subscription)) == (422, [])
    assert cause in page.text
    assert page.link("your inbox") == "/inbox"
