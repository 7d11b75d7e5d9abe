from mnemosaic.rules.lobby import distinct_name
from mnemosaic.rules.namesakes import are_namesakes, spells


def test_a_number_a_look_alike_or_a_spelling_makes_no_new_name():
    for name in ("jerk", "Jerk 10", "J e r k", "J.e.r.k!", "J3RK", "Jérk", "Jеrk", "Je\u200brk"):
        assert are_namesakes(name, "Jerk 2"), name
    longest = "Wolfeschlegelsteinhausen"
    assert are_namesakes(distinct_name(longest, [longest]), longest)
    assert are_namesakes("💩 2", "💩")


def test_other_names_are_free():
    for one, other in [("Jerky", "Jerk"), ("Jerk Chicken", "Jerk"), ("🙂", "💩"), ("22", "99")]:
        assert not are_namesakes(one, other), one


def test_a_login_spells_a_name_as_a_whole_or_in_one_word():
    logins = ("jerk99", "the_jerk", "j-e-r-k", "jerky")
    assert [spells(login, "Jerk") for login in logins] == [True, True, True, False]
