"""Child processes that are restarted when they die, and that never outlive their parent."""

import os
import signal
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress

WATCH_SECONDS = 0.2
QUICKEST_RESTART = 0.2
SLOWEST_RESTART = 2.0
STEADY_SECONDS = 5.0
STOP_SECONDS = 4.0


class Lifeline:
    """A shell that waits on a pipe from us, then runs a last command.

    The kernel closes the pipe however we end, so this works even after SIGKILL.
    """

    def __init__(self, last_command: str, *args: str) -> None:
        script = f"trap '' HUP INT TERM; read _; {last_command}"
        self._shell = subprocess.Popen(
            ["/bin/sh", "-c", script, "mnemosaic-lifeline", *args],
            stdin=subprocess.PIPE,
            process_group=0,
        )

    @property
    def group(self) -> int:
        return self._shell.pid

    def cut(self) -> None:
        self._shell.send_signal(signal.SIGCONT)  # It may have been stopped with its whole group.
        self._shell.communicate()


class Kept(ABC):
    """A process that is started again when it ends: at once, or later if it keeps ending."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._delay = QUICKEST_RESTART
        self._restart_at: float | None = None
        self._started_at = time.monotonic()
        self._start()

    def keep_alive(self) -> None:
        now = time.monotonic()
        if self._restart_at is None and (status := self._status()) is not None:
            print(f"The {self.name} ended (status {status}). Restarting it.", file=sys.stderr)
            was_steady = now - self._started_at > STEADY_SECONDS
            self._delay = QUICKEST_RESTART if was_steady else min(self._delay * 2, SLOWEST_RESTART)
            self._restart_at = now + self._delay
        elif self._restart_at is not None and now >= self._restart_at:
            self._restart_at, self._started_at = None, now
            self._start()

    @abstractmethod
    def _start(self) -> None: ...

    @abstractmethod
    def _status(self) -> int | None:
        """None while it runs."""


class Child(Kept):
    """A command in a process group of its own, which its lifeline kills as a whole."""

    def __init__(self, name: str, command: Sequence[str], env: Mapping[str, str]) -> None:
        self._command, self._env = command, env
        super().__init__(name)

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process.returncode is None

    def includes(self, pid: int) -> bool:
        with suppress(OSError):
            return os.getpgid(pid) == self._lifeline.group
        return False

    def wait(self) -> int:
        status = self._process.wait()
        self._lifeline.cut()
        return status

    def ask_to_stop(self) -> None:
        self._process.terminate()

    def stop_by(self, deadline: float) -> None:
        if self._restart_at is None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(max(deadline - time.monotonic(), 0))
            self._lifeline.cut()
            self._process.kill()
            self._process.wait()

    def _status(self) -> int | None:
        return None if self._process.poll() is None else self.wait()

    def _start(self) -> None:
        self._lifeline = Lifeline("kill -s KILL 0")
        self._process = subprocess.Popen(
            self._command,
            env=self._env,
            stdin=subprocess.DEVNULL,
            process_group=self._lifeline.group,
        )


def stop_together(children: Sequence[Child]) -> None:
    for child in children:
        child.ask_to_stop()
    deadline = time.monotonic() + STOP_SECONDS
    for child in children:
        child.stop_by(deadline)
