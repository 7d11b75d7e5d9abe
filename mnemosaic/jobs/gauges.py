"""The metrics that are read from the database, and so are the same on every web process."""

from collections.abc import Iterator
from datetime import timedelta

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from mnemosaic.jobs.timers import JOBS, OUTBOUND, QUEUES
from mnemosaic.services import health, timers


class Gauges(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        backlog = timers.backlog()
        depth = GaugeMetricFamily("mnemosaic_queue_depth", "Timers that are due", labels=["queue"])
        late = GaugeMetricFamily(
            "mnemosaic_timer_lateness_seconds", "Of the most overdue", labels=["queue"]
        )
        for queue in (*QUEUES, *OUTBOUND):
            due = [waiting for kind, waiting in backlog.items() if JOBS[kind].queue == queue]
            depth.add_metric([queue], sum(count for count, _ in due))
            late.add_metric(
                [queue], max((wait for _, wait in due), default=timedelta(0)).total_seconds()
            )
        yield from (depth, late)
        yield GaugeMetricFamily(
            "mnemosaic_timers_failing", "Due, and their job raises", timers.count_failing()
        )
        yield GaugeMetricFamily(
            "mnemosaic_players_present", "In a lobby or in a turn", health.players_present()
        )
