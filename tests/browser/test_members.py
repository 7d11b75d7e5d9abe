import secrets

from tests.kit.people import PASSWORD
from tests.kit.programs import eventually


def sign_up(phone):
    login = f"member-{secrets.token_hex(4)}"
    phone.visits("/signup")
    phone.page.fill("[name=login]", login)
    phone.page.fill("[name=password]", PASSWORD)
    phone.presses("Sign up")
    phone.sees("Welcome")
    return login


def test_a_duel_is_played_won_by_forfeit_through_the_worker_and_paid(new_phone, server):
    ada, bob = new_phone(), new_phone()
    sign_up(ada)
    opponent = sign_up(bob)
    ada.follows("Duels")
    ada.page.fill("[name=opponent]", opponent)
    ada.chooses(stake=25)
    ada.presses("Challenge")
    ada.sees("to accept")
    bob.visits("/")
    bob.follows("1 waiting")
    bob.follows("You are challenged")
    bob.presses("Accept")
    for _ in range(5):
        bob.presses("Play")
        bob.looks()
        bob.sends()
    server.skip(48 * 3600)
    eventually(lambda: bob.visits("/me") or bob.figure("credits") == "125")
    ada.visits("/inbox")
    ada.follows("Your duel is over")
    ada.sees("You lost by forfeit")
