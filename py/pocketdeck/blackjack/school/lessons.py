"""The lessons that are played at the table. A word between stars is being explained."""

from collections import namedtuple

# `link` sets the deal up. With no cues the hand is the player's own, to hit or stand.
SetHand = namedtuple("SetHand", "link cues closing")
# With a `correction` the player must find the move, and gets that for any other.
Cue = namedtuple("Cue", "move words correction")


def _show(move: str, words: str) -> Cue:
    return Cue(move, words, "")


# fmt: off
LESSONS = {
    "aim": (
        SetHand("cards=TS,8D,9H,9C", (
            _show("deal", "You play against the *dealer*: get nearer to 21, without going over. "
                  "Your *bet* is 10 play chips from your *stack*. Tap Deal."),
            _show("stand", "Your cards are the lower two: 10 + 9 = 19 (*hard* means that no ace "
                  "helps). That is near 21, so *stand*: take no more."),
        ), "The dealer turns the hidden card over: 17. Your 19 is nearer, so you win as much as "
           "you bet."),
        SetHand("cards=5S,9D,3H,9C,4D,8C", (
            _show("hit", "Only 8. *Hit* takes one more card."),
            _show("hit", "12 is still low, and the dealer shows a strong 9. Hit again."),
            Cue("stand", "20. Your turn to choose.", "Almost any card would take 20 over 21."),
        ), "Hit as often as you like. But go over 21 and you *bust*: you lose at once."),
        SetHand("cards=9S,7D,4H,TC", (), "That was a real hand: nobody chose the cards you drew. "
              "Equal totals are a *push*, and your bet comes back."),
    ),
    "values": (
        SetHand("cards=KS,8D,QH,JC", (
            Cue("stand", "Cards count their number, and suits never matter. A *jack, queen or "
                "king* counts 10. What now?", "King and queen make 20. Keep it."),
        ), "Four cards in every thirteen count 10, so expect a hidden card to be one."),
        SetHand("cards=JS,7D,5H,QC,AD,4C", (
            _show("hit", "Jack and 5 make 15, which will lose to most hands. Hit."),
            _show("hit", "An *ace* counts 11, or 1 if 11 would bust you. Here it is 1. Hit."),
            Cue("stand", "10 + 5 + 1 + 4. What now?", "That is 20 already."),
        ), "You never have to say what an ace counts. It is always what suits you."),
        SetHand("cards=AS,9D,KH,TC", (),
                "An ace and a 10 as your first two cards are a *blackjack*. "
              "It pays *3 to 2*: 15 for your 10."),
    ),
    "soft": (
        SetHand("cards=AS,8D,5H,TC,9D,5C", (
            _show("hit", "Ace and 5 are *soft* 16: the ace counts 11, but can drop to 1. No card "
                  "can bust you, so hit."),
            _show("hit", "25 would bust, so the ace drops to 1: *hard* 15. Now there is a risk, "
                  "but 15 is too weak against an 8."),
            Cue("stand", "Hard 20. What now?", "Only an ace would help. Stand."),
        ), "A soft hand gives you a free try."),
        SetHand("cards=AD,9S,6C,TH,3S", (
            Cue("hit", "Soft 17 against a 9. What now?", "17 is weak, and this one cannot bust. "
                "Take the free card."),
            Cue("stand", "Soft 20. And now?", "20 is strong, soft or hard. Keep it."),
        ), "Stand on hard 17, but never on soft 17."),
    ),
    "dealer": (
        SetHand("cards=TS,6D,3H,TC,9S", (
            _show("stand", "The dealer must hit to 16 and stand on 17. With a 6 as the *up card*, "
                  "that often ends in a bust. Stand, and watch."),
        ), "16 was beating you, but the dealer had to draw. 2 to 6 are the *weak* up cards."),
        SetHand("cards=TS,9D,5H,TC,KD", (
            Cue("hit", "7 to ace are *strong*: the hidden *hole card* will often make 17 or more. "
                "You have 15. What now?", "15 wins only if the dealer busts, and a 9 seldom does."),
        ), "The right play still loses often. You bust first, even if the dealer would have too: "
           "that is the casino’s advantage, the *house edge*."),
        SetHand("cards=TS,6D,4H,AC,2S&h17=1", (
            Cue("stand", "At this table the dealer *hits soft 17*, as the cloth says. You have 14 "
                "against a 6. What now?", "A 6 is weak. Let the dealer take the risk."),
        ), "Ace and 6 drew again. That rule helps the casino a little."),
    ),
    "double": (
        SetHand("cards=6S,6D,5H,TC,9H,2S", (
            _show("double", "11 against a weak 6: you are ahead. *Double* puts up a second bet, "
                  "for exactly one more card."),
        ), "Twice the bet, twice the win. You may double only on your first two cards."),
        SetHand("cards=6C,5D,4H,TC,3H,8S", (
            Cue("double", "10 against a 5. What earns most?", "You are likely to make 20, and the "
                "dealer is weak. Get more chips out."),
        ), "A poor card, and no second one. But a weak dealer may still bust."),
    ),
    "split": (
        SetHand("cards=8S,6D,8H,TC,TH,3D,9C,2S", (
            _show("split", "Two cards of one value are a *pair*. 16 is the worst total, so *split* "
                  "it into two hands, for a second bet."),
            Cue("stand", "Each 8 gets a new card and is played in turn. What now?",
                "18 is enough."),
            Cue("double", "The second hand is 11 against a 6. What earns most?",
                "Most tables let you double after a split."),
        ), "Each hand wins or loses by itself."),
        SetHand("cards=AS,7D,AH,TC,KH,8D", (
            Cue("split", "Two aces: soft 12, or two fresh starts on 11?", "Always split aces."),
        ), "Split aces get one card each, and their 21 is no blackjack: it pays 1 to 1."),
        SetHand("cards=KS,6D,QH,TC,2S", (
            Cue("stand", "King and queen are a pair too. What now?", "20 nearly always wins. "
                "Leave it whole."),
        ), "Always split aces, and never 10s."),
    ),
    "surrender": (
        SetHand("cards=TS,9D,6H,KC&surrender=1", (
            _show("surrender", "16 against a 9 loses about three times in four. Some tables let "
                  "you *surrender*: give up, and keep half your bet."),
        ), "You lost 5, not 10. You may surrender only as your first move."),
        SetHand("cards=TS,5D,6H,KC,9S&surrender=1", (
            Cue("stand", "16 again, but against a 5. What now?", "A 5 is weak. Stay in, and let "
                "the dealer draw."),
        ), "Surrender only the very worst hands."),
    ),
    "insurance": (
        SetHand("cards=TS,AD,QH,7C", (
            _show("insure", "With an ace up you are offered *insurance*: a side bet, of half your "
                  "bet, that the hole card counts 10. Try it once."),
            Cue("stand", "The dealer *peeked* at the hole card: no 10. Play on.", "Keep your 20."),
        ), "It pays 2 to 1, so it must win 1 time in 3. Only 4 cards in 13 count 10."),
        SetHand("cards=AS,AD,KH,8C", (
            Cue("decline", "*Even money* is a sure 10 in place of a likely 15. It is insurance by "
                "another name. Take it?", "It feels safe, but earns less in the long run."),
        ), "Never take insurance or even money, however good your hand."),
    ),
}
# fmt: on
FREE_PLAY = "This one is all yours. Hit or stand?"
