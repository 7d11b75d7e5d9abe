"""Kills the processes that hang, so that they are restarted like any that die."""

import os
import signal
import socket
import sys
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from mnemosaic import pulses, roles
from mnemosaic.cli.supervisor import Child

LOOK_SECONDS = 1.0
SILENT_SECONDS = 8.0
STARTING_SECONDS = 20.0
"""For a child that has no pulse yet, and uses no processor. It doubles with each such kill."""
LONGEST_STEP_SECONDS = 2.0
"""If we did not run for longer, then neither did they: the machine slept, or its disk did."""


class Watchdog:
    def __init__(self, data_dir: Path, redis_socket: str | None = None) -> None:
        self._data_dir, self._redis_socket = data_dir, redis_socket
        self._pulse = pulses.Pulse(data_dir, roles.SUPERVISOR)
        self._looked_at = time.monotonic()
        self._silences: dict[int, tuple[object, float]] = {}
        """By process: its last sign of life, and for how long we have seen no other."""
        self._failed_starts: Counter[Child] = Counter()

    def look(self, site: Sequence[Child], redis: Sequence[Child] = ()) -> None:
        now = time.monotonic()
        if now - self._looked_at < LOOK_SECONDS:
            return
        step, self._looked_at = min(now - self._looked_at, LONGEST_STEP_SECONDS), now
        try:
            readings = pulses.read(self._data_dir)
        except OSError:
            return
        if not self._pulse.beat():
            return  # The disk would not take their pulses either.
        before, self._silences = self._silences, {}

        def silence(pid: int, sign: object) -> float:
            last_sign, seconds = before.get(pid, (sign, -step))
            self._silences[pid] = sign, seconds + step if sign == last_sign else 0
            return self._silences[pid][1]

        for child in filter(lambda each: each.is_running, [*site, *redis]):
            signs = {each.pid: each.alive_at for each in readings if child.includes(each.pid)}
            if child in redis:
                last_answer = before.get(child.pid, (0.0, 0))[0]
                if (
                    silence(child.pid, now if self._redis_answers() else last_answer)
                    > SILENT_SECONDS
                ):
                    _kill(child, child.pid)
            elif child.pid in signs:
                self._failed_starts[child] = 0
            else:
                patience = STARTING_SECONDS * 2 ** self._failed_starts[child]
                if silence(child.pid, _processor_ticks(child.pid)) > patience:
                    self._failed_starts[child] += 1
                    _kill(child, child.pid)
            for pid, alive_at in signs.items():
                if silence(pid, alive_at) > SILENT_SECONDS:
                    _kill(child, pid)

    def _redis_answers(self) -> bool:
        with suppress(OSError), socket.socket(socket.AF_UNIX) as redis:
            redis.settimeout(1)
            redis.connect(self._redis_socket or "")
            redis.sendall(b"PING\r\n")
            return bool(redis.recv(64))
        return False


def _kill(child: Child, pid: int) -> None:
    """The kernel then drops its locks, and PostgreSQL its transactions."""
    print(f"Process {pid} of the {child.name} hangs. Replacing it.", file=sys.stderr)
    with suppress(ProcessLookupError):
        os.kill(pid, signal.SIGKILL)


def _processor_ticks(pid: int) -> list[str]:
    """In user mode and in the kernel. Only Linux tells."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return []
