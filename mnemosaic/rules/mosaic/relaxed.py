"""Relaxed: each task again, with twice the time."""

from dataclasses import replace

from mnemosaic.rules.messages import Duration, _
from mnemosaic.rules.mosaic.tasks import TASKS, Task
from mnemosaic.rules.refusal import Refused

CHOICE = "relaxed"
STRETCH = 2

# Whatever a task's texts say of its times.
_HEADLINES = {
    "copy": Duration(10, "second"),
    "flash": Duration(4, "second"),
    "mirror": Duration(10, "second"),
}
_BRIEFINGS = {
    "describe": _(
        "You see a mosaic for 10 seconds. Then describe it in writing, for the next player."
    ),
    "rebuild": _("You get another player's description, and 4 minutes to paint what they saw."),
}


def _relax(task: Task) -> Task:
    return replace(
        task,
        headline=_HEADLINES.get(task.name, task.headline),
        briefing=_BRIEFINGS.get(task.name, task.briefing),
        display_time=task.display_time * STRETCH,
        input_time=task.input_time * STRETCH,
        ready_stretch=STRETCH,
    )


RELAXED_TASKS = {name: _relax(task) for name, task in TASKS.items()}


def is_chosen(typed: str | None) -> bool:
    """Reads the setting `time`, which is empty or missing for the usual times."""
    choice = (typed or "").strip().lower()
    if choice not in ("", CHOICE):
        raise Refused(_("Choose a time: Normal or Relaxed."))
    return choice == CHOICE
