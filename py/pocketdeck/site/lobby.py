"""The lobby's links, as HTML, so that it paints before Python arrives."""

from html import escape

from pocketdeck.cards import BACK, parse_card
from pocketdeck.play.catalogue import PAGES, Page


def shelves() -> dict[str, str]:
    """What goes in each of index.html's lists."""
    html = dict.fromkeys(("play", "learn", "build", "more", "today"), "")
    for page in PAGES:
        html[page.shelf] += _tile(page)
        if page.daily:
            html["today"] += (
                f'<li data-route="{page.route}"><a href="#/{page.route}?today=1">'
                f"<b>{escape(page.title)}</b> <small></small></a></li>"
            )
    return html


def _tile(page: Page) -> str:
    if page.shelf == "more":
        return f'<a class="button quiet" href="#/{page.route}">{escape(page.title)}</a>'
    cards = "".join(map(_card, page.art.split()))
    return (
        f'<li data-route="{page.route}"><a href="#/{page.route}">'
        f'<span class="art" aria-hidden="true">{cards}</span>'
        f"<b>{escape(page.title)}</b> <small></small><span>{escape(page.blurb)}</span></a></li>"
    )


def _card(code: str) -> str:
    """Without data-card, which marks only the cards that are in play."""
    if "-" in code:
        colour, number = code.split("-")
        return f'<span class="card snap snap-{colour}"><i>{number}</i></span>'
    if code == "back":
        return f'<span class="card back">{BACK}</span>'
    card = parse_card(code)
    return f'<span class="card{" red" * card.is_red}">{card.glyph}</span>'
