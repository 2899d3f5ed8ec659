"""Blackjack tables for tests."""

import json

from pocketdeck.blackjack.rules.house import HouseRules
from pocketdeck.blackjack.table.dealing import TableShoe
from pocketdeck.blackjack.table.game import Blackjack
from pocketdeck.blackjack.table.practice import practice_table
from pocketdeck.cards import Shoe, parse_cards
from pocketdeck.play.links import params_of, supply_of
from pocketdeck.play.supply import Supply


def opened(link):
    """The table of a deal link, with its first hand dealt."""
    params = params_of(link)
    table = practice_table(params, supply_of(params, lambda: 1))
    table.play("deal")
    return table


def played(cards, moves="", **params):
    """Deals the cards (player, up card, player, hole card, draws), then plays the moves."""
    query = "".join(f"&{name}={value}" for name, value in params.items())
    table = opened(f"?cards={cards}{query}")
    for move in moves.split():
        table.play(move)
    return table


def nearly_empty(left, cards="", seed=1, burn=0, others=0, **rules):
    """A round that was dealt when one deck had so many cards left, the first of them these."""
    table = Blackjack(Supply.seeded(seed))
    table.rules, table.others = (
        HouseRules.from_params(
            {"decks": "1"} | {name: str(value) for name, value in rules.items()}
        ),
        others,
    )
    shoe = Shoe(1, seed, parse_cards(cards))
    shoe.cut(left)
    table.shoe = TableShoe(shoe, burn)
    shoe.dealt = 52 - left
    table.shoe.clear_table()
    table.play("deal")
    return table


def saved(table):
    return json.loads(json.dumps(table.snapshot()))


def reloaded(table):
    return Blackjack.restore(saved(table), Supply.seeded(99))


def others_move(table):
    return table.bot_move(table.turn) if table.is_bot(table.turn) else None


def finish_round(table):
    while table.acting:
        table.play(others_move(table) or ("decline" if table.can("decline") else "stand"))
