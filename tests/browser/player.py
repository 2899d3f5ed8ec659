"""Plays the site through its documented hooks."""

import json
import re
from contextlib import contextmanager

PHONE = {"width": 360, "height": 640}
_RESTED = """() => new Promise(done => {
    const check = () => document.querySelector("[aria-disabled]") || done();
    const changes = { subtree: true, attributeFilter: ["aria-disabled"] };
    new MutationObserver(check).observe(document, changes);
    check();
})"""

# The words, controls and save follow the frame in which a move's cards set off.
NEXT_FRAME = """new Promise(done => {
    const then = performance.now();
    if (document.hidden) done();
    requestAnimationFrame(() => setTimeout(done));
    // A test may have paused the page's clock, and so its frames.
    scheduler.postTask(() => performance.now() === then && done(), { delay: 30 });
})"""

# A touch lands the cards. Sheets and the like slide by themselves.
_LAND = """() => {
    const touch = new PointerEvent("pointerdown", { bubbles: true });
    document.querySelector("#screen, .pocketdeck")?.dispatchEvent(touch);
    for (const one of document.getAnimations()) {
        if (one.effect.getComputedTiming().endTime < Infinity) one.finish();
    }
}"""

# Once the page holds a module, importing it and acting on it take a few turns of the timers.
_TAKEN_UP = """async module => {
    const turn = () => new Promise(done => setTimeout(done));
    while (!pocketdeck.holds(module)) await turn();
    for (let turns = 0; turns < 20; turns++) await turn();
}"""

# Page Lifecycle and Screen Wake Lock: a page is hidden before it is frozen, loses its locks as it
# is hidden, and can have none until it is visible again. WebKit grants the first only during a
# tap. Playwright's own scripts count as taps to `navigator.userActivation`, so the event is asked.
_SLEEPER = """{ let hidden = false, hadLock = false;
const isTap = () => window.event?.isTrusted && /^(pointerup|click|keydown)$/.test(event.type);
const isLeft = Object.getOwnPropertyDescriptor(Document.prototype, "hidden").get.bind(document);
Object.defineProperties(document, {
    hidden: { get: () => hidden || isLeft() },
    visibilityState: { get: () => document.hidden ? "hidden" : "visible" },
});
const tell = (kind) => document.dispatchEvent(new Event(kind, { bubbles: true }));
window.phone = {
    locks: new Set(),
    sleep() {
        hidden = true;
        phone.locks.forEach((lock) => lock.release());
        tell("visibilitychange");
        tell("freeze");
    },
    wake() {
        tell("resume");
        hidden = false;
        tell("visibilitychange");
    },
};
if (navigator.wakeLock) navigator.wakeLock.request = async (type) => {
    if (hidden) throw new DOMException("The page is hidden", "NotAllowedError");
    if (!(hadLock ||= isTap())) throw new DOMException("Not in a tap", "NotAllowedError");
    const lock = Object.assign(new EventTarget(), { type, released: false });
    lock.release = async () => {
        lock.released = true;
        if (phone.locks.delete(lock)) lock.dispatchEvent(new Event("release"));
    };
    phone.locks.add(lock);
    return lock;
} }"""

# It carries on after a reload, or a game that was wrongly dealt again would look the same.
# A frame's keys are left to chance, since they would use up the deals.
_SEEDED = """if (window === top) { let state = %d;
crypto.getRandomValues = (words) => {
    try { state = +(sessionStorage.deals ?? state) } catch {}
    words.forEach((_, i) => words[i] = (state = Math.imul(state, 69069) + 1 >>> 0) >>> 16);
    try { sessionStorage.deals = state } catch {}
    return words;
} }"""


class Player:
    """One tab, whose deals follow from its seed.

    Any console error, page error or request to another host ends up in `errors`.
    """

    def __init__(self, context, host, seed=1):
        self.context, self.host = context, host
        self.page = context.new_page()
        self.page.add_init_script(_SLEEPER)
        self.page.add_init_script(_SEEDED % seed)
        self.page.set_default_timeout(30_000)
        self.errors = []
        self.expected = []
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", self._check_host)

    def _check_host(self, request):
        if request.url.startswith("http") and not request.url.startswith(self.host.origin):
            self.errors.append("contacted " + request.url)

    def expect_errors(self, pattern):
        self.expected.append(pattern)

    def unexpected_errors(self):
        return [e for e in self.errors if not any(re.search(p, e) for p in self.expected)]

    def open(self, address="#/"):
        """Load the page afresh at this address."""
        if self.page.url != "about:blank":
            self.page.goto("about:blank")
        self.page.goto(self.host.url + address)
        return self.ready()

    def go(self, address):
        """Change the address without loading the page again."""
        self.page.evaluate(
            """address => new Promise(done => {
                if (location.hash === address) return done();
                addEventListener("hashchange", () => done(), { once: true });
                location.hash = address;
            })""",
            address,
        )
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=90_000)
        return self.land()

    def wait_offline(self, level="games"):
        self.page.wait_for_selector(f"html[data-offline={level}]", state="attached", timeout=90_000)

    @contextmanager
    def late_code(self, module):
        """That module's code arrives as the block ends, and is taken up."""
        page, held, address = self.page, [], f"**/*{'-'.join(module.split('.')[1:])}*"
        page.route(address, lambda route: held.append(route))
        yield
        while not held:
            page.evaluate("0")  # which lets Playwright hear of the request
        with page.expect_response(address):
            held[0].continue_()
        page.unroute(address)
        page.evaluate(_TAKEN_UP, module)

    def sleep(self):
        self.page.evaluate("phone.sleep()")
        return self

    def wake(self):
        self.page.evaluate("phone.wake()")
        return self

    def look(self):
        """Take in what is on the screen, as a player does before answering it."""
        self.next_frame().page.evaluate(_RESTED)
        return self.land()

    def land(self):
        """End the motion that a move has begun, so that things are where they seem to be."""
        self.next_frame().page.evaluate(_LAND)
        return self

    def _tap(self, locator):
        touch = self.look().page.evaluate("navigator.maxTouchPoints > 0")
        locator.tap() if touch else locator.click()
        self.land()

    def next_frame(self):
        if len(self.context.pages) > 1:  # a tab behind another gets about one frame a second
            self.page.bring_to_front()
        self.page.evaluate(NEXT_FRAME)
        return self

    def tap(self, *actions):
        for action in actions:
            self._tap(self.page.locator(f"[data-action={action}]"))

    def do(self, *commands):
        """Tap the controls that send these commands."""
        for command in commands:
            scope = "dialog " if self.page.locator("dialog[open]").count() else ""
            self._tap(self.page.locator(f'{scope}[data-do="{command}"]').first)

    def press(self, *keys):
        for key in keys:
            self.look().page.keyboard.press(key)
            self.land()

    def can(self, action):
        # A control that rests after a tap is about to be enabled again.
        hook = f"[data-action={action}]"
        return self.next_frame().page.locator(f"{hook}:enabled, {hook}[data-resting]").count() > 0

    def cards(self, zone):
        found = self.page.locator(f"[data-zone={zone}] [data-card]")
        return found.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def value(self, name):
        return int(self.next_frame().page.locator(f"[data-value={name}]").text_content())

    def outcome(self):
        found = self.next_frame().page.locator("[data-outcome]")
        return found.get_attribute("data-outcome") if found.count() else None

    def text(self, selector="main"):
        return self.next_frame().page.locator(selector).inner_text()

    def announced(self):
        return self.next_frame().page.locator("#live").text_content()

    def storage(self):
        return self.next_frame().page.evaluate("({ ...localStorage })")

    def saved(self, name):
        return json.loads(self.storage()["pocketdeck:" + name])["data"]

    def store(self, name, data, version=1):
        """Write a save. The page must be open, and sees it once the screen is opened again."""
        self.store_text(name, json.dumps({"version": version, "data": data}))

    def store_casinos(self, *queries):
        """Saves a casino for each link's query, and chooses the first."""
        self.store(
            "casinos", {"all": [{"link": one, "written": []} for one in queries], "place": 0}
        )
        return self

    def store_text(self, name, text):
        self.page.evaluate("([k, v]) => localStorage.setItem(k, v)", ["pocketdeck:" + name, text])

    def scrolls(self):
        return self.page.evaluate(
            """() => {
                const { scrollWidth, scrollHeight } = document.documentElement;
                return scrollWidth > innerWidth || scrollHeight > innerHeight;
            }"""
        )


class Regular(Player):
    """Opens addresses without loading the page again, which is several times faster."""

    def open(self, address="#/"):
        if self.page.url == "about:blank":
            return super().open(address)
        return self.go("#/nowhere").go(address)

    def start_afresh(self, seed):
        self.errors.clear()
        self.expected.clear()
        self.open("#/nowhere")
        self.page.evaluate("seed => sessionStorage.deals = seed", seed)
        self.page.evaluate("localStorage.clear(), dispatchEvent(new StorageEvent('storage'))")
        return self
