import subprocess
import sys

TWO_PROCESSES = """
import os
from mnemosaic.web.windows import Windows

windows = Windows(3600)
windows.hit("ann")
child = os.fork()
windows.hit("bo" if child else "cy")
lowest = min(windows.hit("ann") for _ in range(20_000))
if child:
    assert os.wait()[1] == 0
    assert windows.state("cy")[0] >= 1
assert lowest > 1
"""


def test_forked_processes_share_their_counts_and_never_restart_a_window():
    subprocess.run([sys.executable, "-c", TWO_PROCESSES], check=True)
