import json

from sqlalchemy import event

from mnemosaic.models.base import Base
from tests.kit.crawl import crawl
from tests.kit.party import Party
from tests.kit.people import PASSWORD


def download(person):
    person.visits("/me")
    page = person.follows("Download my data")
    assert "attachment" in page.response.headers["Content-Disposition"]
    return json.loads(page.html)


def test_the_download_holds_a_members_data_but_no_secret(site):
    ada = site.member("ada")
    ada.opens_chain()
    data = download(ada)
    assert (data["account"]["login"], data["credits"][0]["amount"]) == ("ada", 100)
    assert not any(secret in json.dumps(data) for secret in (str(ada.seen), "argon2"))
    site.advance(hours=48)
    assert download(ada)["turns"][0]["answer"] == str(ada.seen)


def test_closing_an_account_keeps_its_links_under_former_player_and_ends_the_rest(site):
    party, zora, bob = Party(site, 1, houses=1), site.member("zora"), site.member("bob")
    zora.joins(party.url, "zora")
    party.people.append(zora)
    party.launch().play_out(3)
    url = zora.opens_chain()
    bob.challenges(zora, stake=50)
    zora.creates_relay()
    zora.visits("/me/close")
    assert "stays open" in zora.presses("Close my account", password="wrong").refusal
    assert "is closed" in zora.presses("Close my account", password=PASSWORD).text

    assert bob.credits == 100
    assert "No account" in zora.logs_in("zora").refusal
    assert bob.visits("/players/zora").status == 404
    assert "former player" in party.host.visits(party.url).text
    site.advance(hours=49)
    assert bob.visits(url).texts(".drift bdi")[0] == "former player"
    assert [
        at for at, page in crawl(bob, f"{party.url}/reveal").items() if "zora" in page.html
    ] == []


def test_the_download_loads_no_turn_or_chain_as_an_object_and_is_limited(site):
    ada, loaded = site.member("ada"), set()
    ada.opens_chain()
    site.advance(hours=48)

    def note(row, context):
        loaded.add(type(row).__name__)

    event.listen(Base, "load", note, propagate=True)
    try:
        turns = json.loads(ada.peeks("/me/data").html)["turns"]
    finally:
        event.remove(Base, "load", note)
    assert [(turn["fidelity"], turn["ballot"]) for turn in turns] == [(1000, None)]
    assert loaded <= {"Device", "Player"}
    assert [ada.peeks("/me/data").status for _ in range(10)] == [200] * 9 + [429]
    assert site.guest("Eve").peeks("/me/data").status == 200
