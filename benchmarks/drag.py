"""The main thread's work for each frame of a drag, on the phone profile."""

import argparse
import json
import math
from bisect import bisect
from collections import defaultdict
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from benchmarks._phone import bench, new_phone, visit

GAMES = ("freecell?deal=617", "klondike?seed=1", "snapstack?level=easy&seed=3")


def frame_times(browser: Browser, page: Page, steps: int) -> list[float]:
    """Milliseconds of work for each frame in which a finger carries a card further."""
    box = page.locator("[data-drag]").last.bounding_box()
    assert box
    devtools = page.context.new_cdp_session(page)

    def touch(kind: str, turn: float) -> None:
        x = box["x"] + 16 + 60 * (math.cos(turn) - 1)
        points = [{"x": x, "y": box["y"] + 18 - 60 * math.sin(turn)}] * (kind != "touchEnd")
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", 0)
    timeline = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    browser.start_tracing(page=page, categories=timeline)
    for step in range(steps):
        touch("touchMove", step / 10)
    assert page.locator("[data-dragged]").count()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    touch("touchEnd", 0)
    frames = [event for event in events if event["name"] == "Commit"]
    thread, ends = (frames[0]["pid"], frames[0]["tid"]), sorted(event["ts"] for event in frames)
    work = defaultdict[int, float](float)
    for event in events:
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) == thread:
            work[bisect(ends, event["ts"])] += event.get("dur", 0) / 1000
    moves = [
        event
        for event in events
        if event.get("args", {}).get("data", {}).get("type") == "pointermove"
    ]
    return [work[frame] for frame in {bisect(ends, event["ts"]) for event in moves}]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--steps", type=int, default=200)
    args = parser.parse_args()
    print("| Game | Frames | Median | 95th percentile |\n" + "| --- " * 4 + "|")
    with bench() as (browser, site, _):
        site.slow = False
        for game in args.games:
            with new_phone(browser) as phone:
                page, _ready_at = visit(phone, f"{site.url}#/{game}")
                page.wait_for_selector("html[data-offline]", state="attached", timeout=120_000)
                page.wait_for_timeout(3000)  # the deal
                times = frame_times(browser, page, args.steps)
            usual, slow = median(times), quantiles(times, n=20)[-1]
            print(f"| {game} | {len(times)} | {usual:.1f} ms | {slow:.1f} ms |", flush=True)


if __name__ == "__main__":
    main()
