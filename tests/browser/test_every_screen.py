"""Every screen and sheet: axe-core with AAA contrast, valid HTML, and a layout that fits."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.browser.player import PHONE
from tests.browser.tour import WALKS, tour
from tests.tools import npm_tool

LAYOUT = Path(__file__).with_name("layout.js").read_text("utf-8")
# Width, height, text size in percent, and whether a game must fit without scrolling.
SCREENS = (
    (320, 568, 100, True),
    (412, 915, 100, True),
    (740, 360, 100, True),
    (820, 1180, 100, True),
    (1280, 720, 100, True),
    (360, 640, 200, False),
    (PHONE["width"], PHONE["height"], 100, True),
)
AXE = """async () => {
    const on = { enabled: true };
    const rules = { "color-contrast-enhanced": on, "target-size": on };
    const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html, any }) => `${id}: ${html.slice(0, 90)} ${any[0]?.message}`));
}"""


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((npm_tool("axe-core") / "axe.min.js").read_text("utf-8"))
    return page.evaluate(AXE)


def layout_faults(page):
    for width, height, text, must_fit in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
        for fault in page.evaluate(LAYOUT, {"mustFit": must_fit}):
            yield f"{width}×{height} at {text}%: {fault}"


def html_faults(folder, documents):
    for number, document in enumerate(documents):
        (folder / f"{number}.html").write_text(document, "utf-8")
    validator = npm_tool("html-validate") / "bin" / "html-validate.mjs"
    command = ["node", validator, "--preset=standard", "--formatter=json", folder]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.stdout, done.stderr
    found = [message for file in json.loads(done.stdout) for message in file["messages"]]
    return sorted({f"{message['message']} at {message['selector']}" for message in found})


@pytest.mark.parametrize("route", WALKS, ids=lambda route: route or "lobby")
def test_every_state_of_a_page(player, host, tmp_path, route):
    if route != "lab":
        host.dropped = "pyodide"  # shows the failure and the retry, and spares the worker's start
        player.expect_errors("Failed to (load|fetch)")
    faults, documents = {}, []
    for state in tour(player, route):
        documents.append(player.page.content())
        for fault in (*axe_faults(player.page), *layout_faults(player.page)):
            faults.setdefault(fault, state)
    found = [f"{fault}  <-  {state}" for fault, state in faults.items()]
    found += html_faults(tmp_path, documents)
    assert not found, "\n".join(found)


def test_the_plain_pages(player, host, tmp_path):
    for name in ("404.html", "licences.html"):
        player.page.goto(host.url + name)
        assert [*axe_faults(player.page), *layout_faults(player.page)] == []
    pages = [path.read_text("utf-8") for path in host.folder.glob("*.html")]
    assert html_faults(tmp_path, pages) == []


def test_the_checks_notice_faults(player, tmp_path):
    page = player.open("#/war").page
    page.evaluate(
        """() => {
            const button = document.createElement("button");
            document.querySelector("main").append(button);
            button.style.cssText = "width: 350px; height: 30px; color: #666; background: #fff";
            button.textContent = "Pale";
        }"""
    )
    assert any("color-contrast-enhanced" in fault for fault in axe_faults(page))
    assert {"320×568 at 100%: html scrolls sideways"} < set(layout_faults(page))
    assert html_faults(tmp_path, ["<button><div></div></button>"])
