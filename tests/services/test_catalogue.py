import subprocess
import sys

ALONE = """
from mnemosaic.services.lobbies.games import GAMES
from mnemosaic.services.turns.mode import MODES
print("room" in GAMES, "soul" in GAMES, "training" in MODES)
"""


def test_a_service_that_is_imported_alone_knows_the_games_and_the_modes():
    assert subprocess.check_output([sys.executable, "-c", ALONE], text=True) == "True True True\n"
