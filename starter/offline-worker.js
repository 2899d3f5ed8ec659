// The browser sends each of the game's requests through this service worker. It asks the server
// first, so your changes show at once, and keeps a copy to answer with when there is no network.
// You need not change it when you add files.
const HOME = registration.scope; // the address of this folder
const CACHE = `game:${HOME}`; // all your GitHub Pages sites share one store of caches
const MEDIA = /^.+\.(png|jpe?g|gif|svg|webp|mp3|ogg|wav|woff2)$/i;
let patience = 3000; // milliseconds to wait for the server, when there is a copy

// "./", "index.html" and "./?level=2" are all one file.
const nameOf = (url) => url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");

async function download(request) {
  // Without "no-cache", GitHub Pages lets the browser reuse an old file for ten minutes.
  const response = await fetch(request, { cache: "no-cache" });
  if (response.status >= 500) throw new Error(`The server answered ${response.status}`);
  if (response.status !== 200) return response;
  const headers = new Headers(response.headers);
  headers.set("Cache-Control", "no-cache");
  return new Response(await response.blob(), { headers });
}

async function keep(url, response) {
  const cache = await caches.open(CACHE);
  if (response.status === 404) await cache.delete(nameOf(url));
  if (response.status !== 200) return;
  await cache.put(nameOf(url), response.clone());
  // Also keep the pictures, sounds and fonts that this file names, though they have not shown yet.
  if (/(\/|\.py|\.html|\.css|\.json)$/.test(nameOf(url))) {
    const base = nameOf(url).endsWith(".css") ? url : HOME;
    const quoted = (await response.text()).split(/["']|url\(([^"')]*)\)/);
    const names = new Set(quoted.filter((text) => MEDIA.test(text)));
    await Promise.allSettled([...names].map(async (name) => save(new URL(name, base).href)));
  }
}

async function save(url) {
  if (url.startsWith(HOME)) await keep(url, await download(url));
}

async function answer(request, fresh) {
  const copy = await caches.match(nameOf(request.url), { cacheName: CACHE });
  if (!copy) return fresh;
  if (request.mode === "navigate") patience = 3000;
  const tooLate = new Promise((done) => setTimeout(done, patience));
  const response = await Promise.race([fresh, tooLate]).catch(() => null);
  if (!response) patience = 200; // do not wait that long again for every other file
  return response ?? copy;
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(save(String(event.data))));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const fresh = download(request);
  event.waitUntil(fresh.then((response) => keep(request.url, response.clone())).catch(() => {}));
  event.respondWith(answer(request, fresh));
});
