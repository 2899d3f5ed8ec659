// Runs Trystero in the hidden frame that browser/room.py makes.
import { getRelaySockets, joinRoom } from "trystero";

const CURVE = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const { subtle } = crypto;
const bytes = (text) => new TextEncoder().encode(text);
const fingerprints = ({ sdp }) => bytes([...new Set(sdp.toLowerCase().match(/^a=fingerprint:.*/gm))]);
const importKey = (jwk, use) => subtle.importKey("jwk", jwk, CURVE, false, [use]);

// Every guest has the link, so its secret is the hash of a key that only the host can sign with.
async function secretOf({ x, y }) {
  const hash = new Uint8Array(await subtle.digest("SHA-256", bytes([x, y])), 0, 20);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// It signs its end of the connection, so that a proof cannot be passed on.
async function prove(key, { localDescription }) {
  const signature = await subtle.sign(CURVE, await importKey(key, "sign"), fingerprints(localDescription));
  return { x: key.x, y: key.y, signature: [...new Uint8Array(signature)] };
}

async function isProven({ x, y, signature }, secret, { remoteDescription }) {
  const key = await importKey({ kty: "EC", crv: CURVE.namedCurve, x, y }, "verify");
  const isSigned = await subtle.verify(CURVE, key, new Uint8Array(signature), fingerprints(remoteDescription));
  return isSigned && (await secretOf({ x, y })) === secret;
}

globalThis.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", () => (this.answers = true));
    this.addEventListener("close", () => (this.answers = false));
  }

  // A subscription asks for events since now, which hides a friend whose clock is behind ours.
  send(text) {
    const [kind, name, filter] = JSON.parse(text);
    const anyNew = { ...filter, since: filter?.since - 86_400, limit: 0 };
    super.send(kind === "REQ" ? JSON.stringify([kind, name, anyNew]) : text);
  }
};

globalThis.newKey = async () => {
  const { privateKey } = await subtle.generateKey(CURVE, true, ["sign"]);
  const key = await subtle.exportKey("jwk", privateKey);
  return `${await secretOf(key)} ${JSON.stringify(key)}`;
};

// `tell` hears of "open", "message" and "close". A guest, which has no key, hears only of the host.
globalThis.enter = ({ secret, key, urls, iceServers, longest }, tell) => {
  const calling = new Set();
  class Connection extends RTCPeerConnection {
    setRemoteDescription(description) {
      calling.add(this);
      return super.setRemoteDescription(description);
    }
    close() {
      calling.delete(this);
      super.close();
    }
  }
  const room = joinRoom(
    {
      appId: "pocketdeck",
      password: secret,
      relayConfig: { urls, warnOnRelayFailure: false },
      rtcConfig: { iceServers },
      rtcPolyfill: Connection,
      maxReceiveBytes: 16 * longest,
    },
    secret,
  );
  const [line, proof] = [room.makeAction("line"), room.makeAction("proof")];
  const ignore = () => {}; // a peer that has gone meanwhile, or a proof that is none
  room.onPeerJoin = (peer) => {
    calling.delete(room.getPeers()[peer]);
    if (!key) return;
    calling.clear(); // of a guest who reloaded in mid-call
    tell("open", peer, "");
    prove(JSON.parse(key), room.getPeers()[peer]).then((it) => proof.send(it, { target: peer })).catch(ignore);
  };
  room.onPeerLeave = (peer) => tell("close", peer, "");
  proof.onMessage = async (it, { peerId }) => {
    if (!key && (await isProven(it, secret, room.getPeers()[peerId]).catch(ignore))) tell("open", peerId, "");
  };
  line.onMessage = (text, { peerId }) => {
    if (typeof text === "string" && text.length <= longest) tell("message", peerId, text);
  };

  const outlook = () => {
    if (calling.size) return "calling";
    return Object.values(getRelaySockets()).some((socket) => socket.answers) ? "nobody" : "no relay";
  };
  return { outlook, send: (peer, text) => void line.send(text, { target: peer }).catch(ignore) };
};
