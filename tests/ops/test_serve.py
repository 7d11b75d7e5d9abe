import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from bench.kit.server import MNEMOSAIC, clean_env, free_port
from mnemosaic import pulses, roles
from tests.kit.programs import eventually, redis_program
from tests.kit.server import processes, serving

PARTS = ["web_server", "worker_pool", "-server"]


def running(server, part):
    return {pid for pid, command in server.descendants().items() if part in command}


def beating(server, *of_roles):
    return {each.pid for each in pulses.read(server.data_dir) if each.role in of_roles}


def survivors(pids):
    return {pid for pid, _, _ in processes()} & set(pids)


def refusal(*flags, **env):
    command = [MNEMOSAIC, "serve", *map(str, flags)]
    done = subprocess.run(command, env=clean_env(**env), capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    (line,) = (done.stdout + done.stderr).splitlines()
    return line


def test_each_child_is_restarted_and_sigkill_leaves_nothing_behind(tmp_path):
    redis_program()
    with serving(tmp_path) as server:
        for part in PARTS:
            before = running(server, part)
            os.kill(next(pid for pid in server.descendants() if pid in before), signal.SIGKILL)
            eventually(lambda p=part, b=before: running(server, p) - b and not survivors(b))
        eventually(lambda: server.get("/healthz")[0] == 200)
        children = server.descendants()
        scratch = [*map(Path, re.findall(r"lifeline (/\S+)", "\n".join(children.values())))]
        assert [folder.exists() for folder in scratch] == [True, True]
        server.stop(signal.SIGKILL)
        eventually(lambda: not survivors(children))
        assert not any(folder.exists() for folder in scratch)


def test_a_worker_that_dies_is_replaced_and_the_other_works_on(tmp_path):
    with serving(tmp_path) as server:
        eventually(lambda: len(beating(server, "worker")) == 2, 60)
        victim, other = beating(server, "worker")
        os.kill(victim, signal.SIGKILL)
        eventually(lambda: len(beating(server, "worker") - {victim}) == 2, 60)
        assert other in beating(server, "worker")
        assert roles.taken(server.data_dir) >= {"deadlines", "slow"}
    assert server.output.count("Restarting it.") == 1


def test_each_process_that_hangs_is_replaced(tmp_path):
    redis_program()
    program = tmp_path / "impatient"
    program.write_text(
        f"#!{sys.executable}\nfrom mnemosaic.cli import main, watchdog\n"
        "watchdog.SILENT_SECONDS = 2\nmain()"
    )
    program.chmod(0o755)
    with serving(tmp_path, program=program, MNEMOSAIC_WEB_PROCESSES=1) as server:
        everyone = ("web", "web-parent", "worker", "worker-parent")
        for hanging in (("web", "worker"), ("worker-parent",)):
            eventually(lambda: len(beating(server, *everyone)) == 5, 60)
            stopped = beating(server, *hanging) | running(server, "-server")
            for pid in stopped:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGSTOP)
            eventually(lambda pids=stopped: not survivors(pids), 60)
        eventually(lambda: server.get("/healthz")[0] == 200, 60)
    assert "of the worker pool hangs. Replacing it." in server.output
    assert "The slow worker ended (status -9). Restarting it." in server.output


def test_without_redis_one_line_says_so_and_ctrl_c_stops_everything(tmp_path):
    with serving(tmp_path, PATH=tmp_path) as server:
        assert server.get("/healthz")[0] == 200
        children = server.descendants()
        assert server.stop(signal.SIGINT) == 0
    assert survivors(children) == set()
    assert "runs without Redis" in server.output.splitlines()[0]
    assert len(server.output.splitlines()) == 3


def test_the_metrics_add_up_every_web_process(tmp_path):
    with serving(tmp_path, MNEMOSAIC_METRICS_TOKEN="t", MNEMOSAIC_WEB_PROCESSES=2) as server:
        assert {server.get("/offline")[0] for _ in range(20)} == {200}
        metrics = server.get("/metrics", Authorization="Bearer t")[1].decode()
    assert re.findall(r"requests_total.*offline.* (\S+)", metrics) == ["20.0"]


def test_a_taken_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal("--port", port, "--data-dir", tmp_path)


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_an_unwritable_folder_gets_one_clear_line(tmp_path, folder):
    (tmp_path / "file").touch()
    assert "Cannot write to the data folder" in refusal("--data-dir", tmp_path / folder)


def test_a_database_that_does_not_answer_gets_one_clear_line_without_its_password(tmp_path):
    url = f"postgresql://site:hunter2@/site?host={tmp_path}"
    line = refusal("--port", free_port(), "--data-dir", tmp_path, MNEMOSAIC_DATABASE_URL=url)
    assert "Cannot use the database" in line
    assert "hunter2" not in line


def test_the_supervisor_never_loads_flask():
    probe = "import sys, mnemosaic.cli.serving; print({'flask', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "set()\n"
