"""10,000 random taps, keys and navigations in each game: errors, stuck screens and growth."""

import argparse
import sys

from playwright.sync_api import sync_playwright

from pocketdeck.play.catalogue import PAGES
from pocketdeck.site.build import built_site
from tests.browser.chromium import launch
from tests.browser.hosting import BASE, Host
from tests.browser.monkey import growth, import_everything, least_held, monkey
from tests.browser.player import PHONE, Player


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("routes", nargs="*", default=[p.route for p in PAGES if p.shelf != "more"])
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    failed = False
    print("Held after a fifth of the steps, three fifths, and all of them:")
    print("| Game | Nodes | On the page | Listeners | Python KB | JavaScript KB |")
    print("| --- " * 6 + "|")
    with sync_playwright() as playwright, Host(built_site(BASE)) as host:
        browser = launch(playwright)
        for route in args.routes:
            context = browser.new_context(viewport=PHONE, reduced_motion="reduce")
            player = Player(context, host, args.seed)
            player.open("#/" + route)
            import_everything(player)
            faults, samples = [], []
            for leg, fifths in enumerate((1, 2, 2)):
                faults.append(monkey(player, route, args.seed + leg, args.steps * fifths // 5))
                samples.append(least_held(player, route))
            cells = [" → ".join(str(sample[name]) for sample in samples) for name in samples[0]]
            print(f"| {route} | {' | '.join(cells)} |", flush=True)
            faults.append(growth(*samples[1:]))
            for fault in filter(None, faults + player.errors):
                failed = True
                print("FAULT:", fault, flush=True)
            player.context.close()
    sys.exit(failed)


if __name__ == "__main__":
    main()
