import re

from mnemosaic.app import create_migrated_app
from mnemosaic.config import load_settings
from tests.kit.commands import fails, succeeds
from tests.kit.site import Site


def test_the_demo_brings_every_page_to_life_in_a_folder_of_its_own(nowhere, tmp_path):
    elsewhere = tmp_path / "real.sqlite3"
    output = succeeds(nowhere, "demo", MNEMOSAIC_DATABASE_URL=f"sqlite:///{elsewhere}")
    assert not elsewhere.exists()
    assert "not an empty folder" in fails(nowhere, "demo")

    owl = Site(create_migrated_app(load_settings(nowhere.data_dir, {}))).guest()
    owl.logs_in("house-owl", re.search(r"password (\S+)", output)[1])
    pages = (
        "/gallery?variant=words /chains /chains?tab=revealed /inbox /duels /loops /relays /admin"
    )
    for url in [*pages.split(), *output.split(": ")[-1].split()]:
        page = owl.visits(url)
        assert (page.status, page.texts(".empty")) == (200, []), url
        assert "This is a demo" in page.text
    assert "to make your streak 4 days" in owl.visits("/daily").text
    last_month = owl.visits("/leaderboards").soup.select(".switch a")[-1]["href"]
    assert {name.split()[0] for name in owl.visits(last_month).texts(".ranks bdi")} == {"House"}
