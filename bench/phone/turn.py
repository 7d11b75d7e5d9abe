"""How long a mosaic is on screen, and how soon a tap paints."""

import asyncio

from playwright.async_api import Browser

from bench.kit.handset import Handset, handset
from bench.phone.figures import figures

TAPS = 12
SHORTEST_TIMED_MS = 16
"""The browser does not report a tap that is faster."""


async def paint(phone: Handset, seconds: float) -> None:
    for spot in range(TAPS):
        await asyncio.sleep(seconds / TAPS)
        await phone.taps(f"[name=cell][value='{2 * spot}']")
        await phone.sees("painted")


async def turn(browser: Browser, port: int) -> None:
    """At level 3, whose grid is the largest."""
    for variant, seconds in (("standard", 5), ("flash", 2)):
        async with handset(browser, port) as phone:
            await phone.open("/train")
            await phone.page.wait_for_load_state()
            for choice in ("[name=level][value='3']", f"[value={variant}]", ".actions .primary"):
                await phone.taps(choice)
            await phone.sees("ready")
            await phone.page.wait_for_load_state()
            await phone.taps("ready")
            await phone.sees("editor")
            await paint(phone, seconds=6)
            await asyncio.sleep(0.5)  # For the report of the last tap.
        shown_ms = phone.seen["mosaic gone"][0] - phone.seen["mosaic"][0]
        figures[f"A {seconds} s mosaic is on screen, ms"].append(shown_ms)
        taps = phone.seen["slow tap"]
        figures["Tap to painted cell, ms"] += taps + [SHORTEST_TIMED_MS] * (TAPS - len(taps))
