// Runs first in every frame of every test's Chromium. No relay, STUN or TURN server is reached
// unless it is on this machine's loopback, and the top window keeps a list of what was asked for.
{
  const LOOPBACK = /^\w+:(\/\/)?(127\.0\.0\.1|localhost)(:\d+)?([/?]|$)/;
  const note = (list, what) => {
    try {
      top[list].push(top.structuredClone(what)); // a copy that outlives the frame
    } catch {} // the top is another origin's
  };
  Object.assign(window, { servers: [], sockets: [] });

  const fenced = (configuration) => {
    const asked = [...(configuration?.iceServers ?? [])];
    note("servers", asked);
    const iceServers = asked
      .map((one) => ({ ...one, urls: [one.urls].flat().filter((url) => LOOPBACK.test(url)) }))
      .filter((one) => one.urls.length);
    return { ...configuration, iceServers };
  };
  if (window.RTCPeerConnection) {
    const { prototype } = RTCPeerConnection;
    const { setConfiguration } = prototype;
    prototype.setConfiguration = function (configuration) {
      setConfiguration.call(this, fenced(configuration));
    };
    window.RTCPeerConnection = new Proxy(RTCPeerConnection, {
      construct: (real, [configuration], kind) =>
        Reflect.construct(real, [fenced(configuration)], kind),
    });
    window.webkitRTCPeerConnection = prototype.constructor = RTCPeerConnection;
  }

  // A real one would fail too, for the launch flags, but with an error in the console.
  class Unreachable extends EventTarget {
    readyState = WebSocket.CONNECTING;
    constructor(url) {
      super();
      this.url = url;
      setTimeout(() => {
        this.readyState = WebSocket.CLOSED;
        for (const event of [new Event("error"), new CloseEvent("close", { code: 1006 })]) {
          this["on" + event.type]?.(event);
          this.dispatchEvent(event);
        }
      });
    }
    send() {}
    close() {}
  }
  window.WebSocket = new Proxy(WebSocket, {
    construct(real, [address, ...rest], kind) {
      const url = URL.parse(address, document.baseURI)?.href;
      note("sockets", String(address));
      if (url && !LOOPBACK.test(url)) return new Unreachable(url);
      return Reflect.construct(real, [address, ...rest], kind);
    },
  });
}
