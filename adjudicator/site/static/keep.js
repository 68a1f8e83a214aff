// The service worker. It stores one whole edition of the site, and serves that with or without a network.
// site/offline.py puts `self.site` before this. A rebuilt site changes it, which is how a browser learns of one.

const root = new URL(".", location).href;
const { edition, packs, elsewhere, types } = self.site;
const stored = new Map(Object.entries(self.site.stored));
const ownCache = `${root} ${edition}`;
const AT_ONCE = 4;
let latestPack = {};

// The checksum keeps out a login page, half a file, and a file of some other edition.
async function store(cache, [name, integrity]) {
  const address = `${root}${name}?${integrity}`;
  if (await cache.match(address)) return;
  const fetched = (mode) => fetch(root + name, { integrity, cache: mode });
  await cache.put(address, (await caches.match(address)) ?? (await fetched("default").catch(() => fetched("reload"))));
}

// Python may be on another host. If that is out of reach, the pages are still worth keeping.
async function fromElsewhere(address) {
  const cache = await caches.open(ownCache);
  const held = await cache.match(address);
  if (held) return held;
  const response = (await caches.match(address)) ?? (await fetch(address));
  if (response.ok && !response.headers.get("Content-Type")?.includes("html")) await cache.put(address, response.clone());
  return response;
}

async function install() {
  const cache = await caches.open(ownCache), left = [...stored];
  const storeTheRest = async () => {
    while (left.length) await store(cache, left.pop());
  };
  await Promise.all(Array.from({ length: AT_ONCE }, storeTheRest));
  await Promise.allSettled(elsewhere.map(fromElsewhere));
  await skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${root} `) && name !== ownCache);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

const held = (name) => caches.match(`${root}${name}?${stored.get(name)}`, { cacheName: ownCache });

async function fromAPack(name) {
  const [, pack] = packs.findLast(([first]) => first <= name) ?? [];
  if (latestPack.name !== pack) {
    const { body } = await held(pack);
    latestPack = { name: pack, pages: await new Response(body.pipeThrough(new DecompressionStream("gzip"))).json() };
  }
  const { pages } = latestPack;
  if (Object.hasOwn(pages, name)) return new Response(pages[name], { headers: { "Content-Type": types[name.split(".").pop()] } });
}

async function served(address) {
  const name = decodeURIComponent(address.slice(root.length)).replace(/(^|\/)$/, "$1index.html");
  if (!stored.has(name)) return fromAPack(name);
  const response = await held(name), type = types[name.split(".").pop()];
  const wellTyped = !type || response.headers.get("Content-Type") === type;
  return wellTyped ? response : new Response(response.body, { headers: { "Content-Type": type } });
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { request } = event, address = request.url.split(/[?#]/)[0];
  // A page asks for this script to learn whether the site is still there, which only the host can say.
  if (request.method !== "GET" || address === `${root}keep.js`) return;
  if (elsewhere.includes(address)) event.respondWith(fromElsewhere(address));
  // A browser that is short of room may have thrown the store away.
  else if (address.startsWith(root)) event.respondWith(served(address).catch(() => {}).then((found) => found ?? fetch(request)));
});
