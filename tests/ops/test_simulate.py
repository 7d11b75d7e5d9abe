import json

from click.testing import CliRunner

from mnemosaic.cli import main


def simulate(*arguments):
    return CliRunner().invoke(main, ["simulate", *arguments])


def test_a_seed_gives_one_transcript_at_the_original_pace():
    first, second = (simulate("soul", "--seed", "7", "--json").stdout for _ in range(2))
    transcript = json.loads(first)
    assert first == second
    assert (transcript["game"], transcript["lockout_ms"]) == ("soul", 30_000)
    assert len(transcript["rounds"]) >= 10
    assert set(transcript["rounds"][0]) >= {"criteria", "board", "calls"}


def test_without_json_it_sums_up_and_an_unknown_game_is_named():
    assert "Seat 1:" in simulate("soul", "--seed", "7").stdout
    assert "choose from" in simulate("chess", "--seed", "7").stderr


def test_path_cats_transcript_has_six_rounds_for_six_cats():
    transcript = json.loads(simulate("pathcat", "--seed", "7", "--json").stdout)
    assert set(transcript) >= {"game", "board", "targets", "starts", "rounds", "scores"}
    assert [(len(each["picks"]), len(each["moves"])) for each in transcript["rounds"]] == [
        (6, 6)
    ] * 6


def test_advents_transcript_has_26_objectives_and_eight_rounds_that_add_up_to_the_scores():
    transcript = json.loads(simulate("advent", "--seed", "7", "--json").stdout)
    assert (len(transcript["objectives"]), len(transcript["realms"])) == (26, 7)
    assert [len(each["received"]) for each in transcript["rounds"]] == [7] * 8
    words = [word for each in transcript["rounds"] for word in each["words"]]
    assert transcript["scores"] == [
        sum(sum(word["points"].values()) for word in words if word["seat"] == seat)
        for seat in range(7)
    ]
