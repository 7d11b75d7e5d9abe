"""`mnemosaic doctor`. A check is a function in `CHECKS` that yields findings, and only reads."""

from collections.abc import Callable, Iterator
from pathlib import Path

from mnemosaic.config import Settings, SetupError, load_settings
from mnemosaic.doctor import data, machine, processes
from mnemosaic.doctor.findings import Finding, Verdict, fault, note

CHECKS: dict[str, Callable[[Settings], Iterator[Finding]]] = {
    "settings": machine.check_settings,
    "disk": machine.check_disk,
    "database": data.check_database,
    "redis": processes.check_redis,
    "web": processes.check_web,
    "workers": processes.check_workers,
    "timers": data.check_timers,
    "mail": processes.check_mail,
}


def examine(data_dir: Path | None, tell: Callable[[str], None]) -> bool:
    """Returns whether all is well."""
    faults = 0
    for subject, finding in _findings(data_dir):
        tell(f"{finding.verdict:<6}{subject:<10}{finding.text}")
        if finding.remedy:
            tell(f"{'':<16}{finding.remedy}")
        faults += finding.verdict is Verdict.FAULT
    tell(f"{faults} {'fault' if faults == 1 else 'faults'}." if faults else "All is well.")
    return not faults


def _findings(data_dir: Path | None) -> Iterator[tuple[str, Finding]]:
    try:
        settings = load_settings(data_dir, create=False)
    except SetupError as error:
        yield "settings", fault(str(error), "Mend that, and the other checks can run.")
        return
    for subject, check in CHECKS.items():
        try:
            for finding in check(settings):
                yield subject, finding
        except data.NoDatabase:
            yield subject, note("Not checked without the database.")
        except (SetupError, OSError) as error:
            yield (
                subject,
                fault(str(error), "Run the doctor as the site's user, with its settings."),
            )
