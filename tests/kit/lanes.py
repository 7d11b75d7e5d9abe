"""How xdist's processes share out the tests, so that no core is idle and no browser is slowed.

A test of real processes mostly waits, and its pages and servers use the processor for as long as it
lasts. So half of the processes take those tests, from the front of the queue. The others start
from the back, with the tests that only compute, and give way.
"""

import os

FOLDERS = ["browser", "ops", "jobs", "rules", "web"]
"""From the front. Any other is at the back, so that the lanes meet among short tests."""
NICENESS = 5


def place(item):
    """Groups are long, and so come first in their folder."""
    folder = item.nodeid.split("/")[1]
    rank = FOLDERS.index(folder) if folder in FOLDERS else len(FOLDERS)
    return rank, not item.get_closest_marker("xdist_group")


def take(worker_id):
    if _is_at_the_back(worker_id):
        os.nice(NICENESS)


def scheduler(config, log):
    from xdist.scheduler import LoadGroupScheduling  # The tests also run without it.

    class Lanes(LoadGroupScheduling):
        def _split_scope(self, nodeid):
            """The tests of one of these files share the positions that it plays once."""
            is_web = nodeid.startswith("tests/web/")
            return nodeid.partition("::")[0] if is_web else super()._split_scope(nodeid)

        def _assign_work_unit(self, node):
            if _is_at_the_back(node.gateway.id):
                self.workqueue.move_to_end(next(reversed(self.workqueue)), last=False)
            super()._assign_work_unit(node)

    config.option.loadscopereorder = False
    return Lanes(config, log)


def _is_at_the_back(worker_id):
    return int(worker_id.removeprefix("gw")) % 2 == 1
