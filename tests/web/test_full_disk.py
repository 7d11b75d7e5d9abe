from contextlib import closing

import pytest
from sqlalchemy import event

from mnemosaic.models.base import db


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_full_sqlite_disk_answers_503_until_there_is_room(site):
    with site.app.app_context():
        engine = db.engine
    with closing(engine.raw_connection()) as raw:
        raw.execute("VACUUM")  # Pages that earlier tests freed would be room enough.
    person = site.guest("Jo")
    form, pages = person.visits("/rooms/new"), [1]

    def cap(connection, *_):
        connection.execute(f"PRAGMA max_page_count={pages[0]}")  # Never below the present size.

    engine.dispose()
    event.listen(engine, "checkout", cap)
    try:
        answers = (site.guest().creates_room(name="Jo") for _ in range(200))
        refused = next(page for page in answers if page.status != 200)
        assert (refused.status, refused.response.headers.get("Retry-After")) == (503, "2")
        pages[0] = 10**6
        engine.dispose()
        assert person.presses("Create room", on=form).status == 200
    finally:
        event.remove(engine, "checkout", cap)
        engine.dispose()
