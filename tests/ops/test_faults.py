"""The fault drill in short. How soon play resumes depends on the machine, and is not judged."""

from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import text
from sqlalchemy.orm import Session

from bench.faults.audit import audit
from bench.faults.drill import drilling
from bench.faults.parts import Part
from bench.kit.server import serving
from mnemosaic.models.engine import lone_engine
from tests.kit.programs import redis_program

DAMAGE = [
    ("DELETE FROM links WHERE position = 1", "copies are kept"),
    ("UPDATE turns SET answer = prompt WHERE duel_id IS NOT NULL", "copies are kept"),
    ("DELETE FROM moves WHERE nonce != ''", "moves are kept once"),
    ("UPDATE players SET credits = credits + 20 WHERE login = 'bob'", "credits are paid once"),
    ("DELETE FROM movements WHERE key LIKE '%payout%'", "credits are paid once"),
    ("UPDATE duels SET winner_id = NULL, state = 'unplayed'", "credits are paid once"),
    ("UPDATE links SET is_counted = TRUE, points = 1", "points are counted once"),
    ("UPDATE turns SET state = 'lapsed' WHERE id = 1", "no turn is lost"),
]


def break_everything(server):
    with drilling(server) as drill:
        for part in Part:
            drill.kill(part)
        drill.empty_redis()
        drill.finish()
    return drill


def test_no_kill_and_no_emptied_redis_loses_anything_and_the_audit_would_tell(tmp_path):
    redis_program()
    # After a browser test, Playwright's event loop is running in this thread.
    with serving(tmp_path) as server, ThreadPoolExecutor(1) as thread:
        drill = thread.submit(break_everything, server).result()

    def findings(damage="SELECT 1"):
        with Session(lone_engine(server.settings.database_url)) as session:
            session.execute(text(damage))
            return {check: found for check, found in audit(session, drill.record).items() if found}

    assert findings() == {}
    for damage, check in DAMAGE:
        assert check in findings(damage), damage
