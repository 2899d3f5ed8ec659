"""What playing together says."""

from pocketdeck.together.codes import OTHER_RELEASE

USED = "That code has been used. Each person needs a new invitation from the host."
ANSWERED = "Someone else has answered this invitation. Each person needs a new one."
OWN_INVITATION = "That is your own invitation. Your friend scans or opens it, and gets an answer."
OWN_ANSWER = "That is your own answer. It goes to the host’s device."
STALE = "That answer is to an earlier invitation. Have your friend scan or open the latest one."
NOT_HOSTING = (
    "That is an answer, for the page that made the invitation. If that page was reloaded or closed,"
    " host again with a new invitation."
)
BOTH_JOINING = "You are both joining. One of you: tap Cancel, and send a new invitation."
EXPIRED = "That code has run out after twenty minutes. Start again with a new invitation."
HOSTING = "That is an invitation to another table. Close your own first."
NO_WEBRTC = "This browser has WebRTC switched off, so it cannot reach other devices. Try another."
NO_NETWORK = "This device is on no network. Join the same Wi-Fi as the others, then start again."
_HOTSPOT = "Or use the hotspot of a phone that is not playing: a player’s own iPhone will not do."
KEPT_APART = (
    "The devices cannot reach each other. If your friend’s page was reloaded, invite them again."
    f" Otherwise put both on one Wi-Fi with no VPN, but not a guest Wi-Fi. {_HOTSPOT}"
)
STILL_WAITING = (
    "Has the host taken this answer already? Then the invitation was old, or the network keeps"
    " devices apart. Share one Wi-Fi, and ask for a new invitation."
)
NEARBY_SEES = "Only phones you pair with see your address."
CALL_HOST = "The phone that made the invitation will then see this one’s address."
ELSEWHERE = "Your table is open in another tab."
KEEP_OPEN = "Up to three friends can join. After you send it, come back and keep this page open."
TABLE_WAITS = "You host a table too. If you join, its players must wait until you go back."
OFFLINE = "Your link is not open."
SEAT_IF_OPEN = "If it is still open, scan a new invitation from the host to get your seat back."

NO_HTTPS = "Online play needs this site to be opened over HTTPS. Without that, choose No internet."
PLAIN_RELAY = (
    "A site on HTTPS cannot use a ws:// relay. The host needs one that starts with wss://."
)
OWN_RELAY = (
    "A relay introduces the phones to each other. Yours replaces the public ones, and is"
    " part of your link: if you change it, everyone needs the new link."
)
OWN_TURN = (
    "A TURN server carries the game, encrypted, between networks that cannot reach each other. One"
    " player’s is often enough, and the others never get its password. Whoever runs a server sees"
    " the players’ internet addresses."
)
_APART = (
    "Try another Wi-Fi or mobile data, or add a TURN server. SnapStack by turns works anywhere."
)
# By the room's outlook: the cause, and the way on.
GUEST_TROUBLES = {
    "no relay": (
        "No relay answers.",
        "Check your internet, or try another network."
        " If you are side by side, leave and choose No internet.",
    ),
    "nobody": (
        "The host has gone.",
        "Their page is closed, asleep or offline, or the table is over. Ask them to open it again,"
        " or to send a new link. You go in as soon as they are back.",
    ),
    "calling": ("Your two networks cannot reach each other.", _APART),
}
HOST_TROUBLES = {
    "no relay": (
        "No relay answers, so nobody can join by the link.",
        "Check your internet, give your own relay, or pair with No internet.",
    ),
    "calling": ("A friend has the link open, but your networks cannot reach each other.", _APART),
}
WAITS = {
    "asked": "The host is being asked to let you in.",
    "full": "The table is full. The host is being asked for the seat of someone who is away.",
}
BYES = {
    "release": OTHER_RELEASE,
    "full": "That table is full: it seats four. Ask the host to free a seat, then try again.",
    "closed": "The host has closed the table.",
    "removed": "The host has taken you off the table.",
    "refused": "The host did not let you in. Ask them, then try again.",
    "replaced": "You have joined that table from another tab or device.",
    "moved": "The host has given your seat to another device.",
    "flood": "Too many messages were sent, so the connection was closed. Join again.",
}
NONSENSE = "The host sent a game that makes no sense. Ask them to choose a game again."
DECK = "The host’s device holds the deck, and sends each person only what their seat may see."
RACE = (
    "This is a race: everyone has the same deal, and the first to finish it wins. The title bar"
    " shows how many cards each racer has cleared."
)
HOW_IT_WORKS = (
    "Online: one person hosts and sends the link. Up to three friends open it and tap Join. The"
    " same link brings everyone back to their seat.",
    f"No internet: join one Wi-Fi. {_HOTSPOT} Each friend scans the host’s invitation, and the host"
    " scans their answer. After a reload, pair again.",
    DECK + " So the host keeps this page open.",
    "Whoever has no seat in a game watches it.",
    "To move to a new phone, join with it, tap its seat, and choose “Send my saves”.",
)
CROWDED = "This game has too few seats. To let someone else play, a player sits out."
ROLES = {"sits out": "Sits out", "watches": "Watches"}
STATUS = {"here": "Here", "asleep": "Not looking", "away": "Away", "left": "Has left"}
PLACES = ("", "first", "second", "third", "fourth")


def who_sees(relay: str, is_links: bool, servers: list[str]) -> str:
    named = f"the relay {relay} (chosen by this link)" if is_links else f"your relay {relay}"
    others = servers + [named if relay else "five public relays"]
    listed = " and ".join([part for part in (", ".join(others[:-1]), others[-1]) if part])
    return (
        "This shows your internet address to anyone with the link, and to the servers that"
        f" connect you all: {listed}, and any that a player adds."
    )
