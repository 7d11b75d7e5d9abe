from tests.kit.party import Party, seats, standings


def resume_link(person, url):
    return person.peeks(f"{url}/options").soup.select_one("[aria-label='Your resume link']")[
        "value"
    ]


def test_the_resume_link_moves_a_seat_once_and_the_nickname_alone_does_not(site):
    party, real_browser = Party(site, 2), site.guest()
    in_app = party.people[1]
    link = resume_link(in_app, party.url)
    assert link not in party.host.visits(f"{party.url}/options").html
    assert seats(real_browser.joins(party.url, "Bo"))[-1] == "Bo 2 (you)"

    form = real_browser.visits(link)
    assert in_app.peeks(party.url).texts(".seats li")[1] == "Bo (you)"
    for _ in range(2):
        assert seats(real_browser.presses("Move my seat", on=form)) == ["Ann host", "Bo (you)"]
    assert in_app.polls().response.headers["HX-Redirect"] == party.url
    assert in_app.visits(party.url).buttons == ["Join"]
    assert site.guest().visits(link).heading == "This resume link is spent"


def test_a_seat_moves_in_mid_turn_with_its_draft_and_keeps_its_score(site):
    party, laptop = Party(site, 3), site.guest()
    phone = party.people[1]
    party.launch().play_round()
    party.start_round()
    link = resume_link(phone, party.url)
    draft = phone.presses("A1, empty").grid("copy")
    laptop.visits(link)
    assert laptop.presses("Move my seat").grid("copy") == draft
    assert phone.presses("Send").status == 404

    laptop.seen, party.people[1] = phone.seen, laptop
    for person in party.people:
        person.sends(person.seen)
    assert ("1", "Bo", 1000) in standings(party.play_out(rounds=1))


def test_a_resume_link_gives_away_no_account(site):
    party, member, other = Party(site, 1), site.member("ada"), site.guest()
    member.joins(party.url, "Ada")
    other.visits(resume_link(member, party.url))
    other.presses("Move my seat")
    assert "You are a guest" in other.visits("/me").text


def test_one_browser_cannot_hold_two_seats_of_a_game(site):
    party = Party(site, 3)
    link = resume_link(party.people[1], party.url)
    party.launch().host.visits(link)
    assert "already has a seat" in party.host.presses("Move my seat").text
