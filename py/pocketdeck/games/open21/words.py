"""What Open 21 says."""

from __future__ import annotations

from pocketdeck.games.open21.rules import Open21, Open21View, rank_sum, total

AIM = (
    "Get closer to 21 than the dealer, without going over. Every card is face up. "
    "This is a simplified game: casino blackjack has other rules, which the school teaches."
)
HOW_TO_PLAY = (
    "An ace counts 1, a jack, queen or king 10, and other cards their number.",
    "Hit to take a card. Over 21 you are bust, and lose.",
    "Stand ahead, and the dealer draws until ahead of you or bust.",
    "Stand behind, and you lose.",
    "Stand level, and the sum of the ranks decides (jack 11, queen 12, king 13). "
    "If that is level too, the dealer wins.",
)


def score(game: Open21) -> str:
    return f"{game.tally['win']} won, {game.tally['lose']} lost"


def verdict(view: Open21View) -> str:
    mine, theirs = total(view.player), total(view.dealer)
    if mine > 21:
        return f"You bust with {mine}."
    if theirs > 21:
        return f"Dealer busts with {theirs}. You win!"
    if mine != theirs:
        return f"Dealer wins, {theirs} to {mine}."
    ranks = f"Level on {mine}. Ranks: {rank_sum(view.player)} to {rank_sum(view.dealer)}. "
    return ranks + ("You win!" if view.outcome == "win" else "Dealer wins.")
