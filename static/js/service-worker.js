// Keeps one whole version of the site for offline play. The build puts BUILD above this line.
// Each folder of the site is named for its contents, and has a cache of the same name.
const base = new URL("./", location.href).pathname;
const prefix = `spider-solitaire:${base}:`;
const HASHED_FOLDER = /^(app|art|pages|pools|runtime|lang-[\w-]+)-[0-9a-f]{10}\//;

const cacheNameOf = (path) => prefix + path.split("/")[0];
const cached = (path) => caches.match(base + path, { cacheName: cacheNameOf(path) });

// Someone who only reads the guides is spared Python.
const isForReading = (path) => !/^(pools|runtime)-|\.zip$/.test(path);

const languageOf = (path) => path.match(/\blang-([\w-]+?)(-[0-9a-f]{10}|\.)/)?.[1] ?? "en";
const filesIn = (...tags) =>
  BUILD.offline.filter((path) => ["en", ...tags].includes(languageOf(path)));

/** Stores the file unless it is there, and says whether it had to. */
async function keep(path) {
  if (await cached(path)) return false;
  await (await caches.open(cacheNameOf(path))).add(base + path);
  return true;
}

/** A player's next version is stored whole, in the languages they use, before it is offered. */
async function install() {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const folders = names.map((name) => name.slice(prefix.length));
  const isPlayer = folders.some((folder) => folder.startsWith("runtime-"));
  const files = filesIn(...folders.map(languageOf));
  await Promise.all(files.filter((path) => isPlayer || isForReading(path)).map(keep));
}

/** Stores whatever the game lacks, and says "new", "ready" if it lacked nothing, or "failed". */
async function storeGame(language) {
  try {
    const fetched = await Promise.all(filesIn(language).map(keep));
    await clients.claim();
    return fetched.includes(true) ? "new" : "ready";
  } catch {
    return "failed";
  }
}

async function servePage(path, request) {
  const [copy, isStored] = await Promise.all([
    cached(`${BUILD.folders.pages}/${path}`),
    cached(`${BUILD.folders.app}/game.zip`),
  ]);
  if (!copy) return fetch(request);
  // A fresh response, so that the page keeps its own address and not the copy's.
  const page = new Response(copy.body, { headers: copy.headers });
  // Without the game, a stored page may name files that the host no longer has.
  return isStored ? page : fetch(request).catch(() => page);
}

async function serveFile(path, event) {
  const copy = await cached(path);
  if (copy) return copy;
  const response = await fetch(event.request).catch((error) => {
    // Winning lines are fetched only on demand. Without one, the game solves the deal itself.
    if (path.startsWith("pools-")) return new Response(null, { status: 204 });
    throw error;
  });
  if (response.status === 200) {
    const kept = response.clone();
    event.waitUntil(caches.open(cacheNameOf(path)).then((cache) => cache.put(base + path, kept)));
  }
  return response;
}

/** Drops the caches of other versions, once no open page and no coming version can need them. */
async function tidy(app) {
  const { installing, waiting, scope } = registration;
  const windows = await clients.matchAll({ includeUncontrolled: true });
  const ours = windows.filter(({ url }) => url.startsWith(scope));
  if (app !== BUILD.folders.app || installing || waiting || ours.length > 1) return;
  const current = Object.values(BUILD.folders).map(cacheNameOf);
  const names = await caches.keys();
  const stale = names.filter((name) => name.startsWith(prefix) && !current.includes(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
}

async function answer(port, { app, language }) {
  port.postMessage(await storeGame(language));
  await tidy(app);
}

addEventListener("install", (event) => event.waitUntil(install()));

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data.type === "take-over") skipWaiting();
  if (event.data.type === "store") event.waitUntil(answer(event.ports[0], event.data));
  if (event.data.type === "read") {
    event.waitUntil(Promise.all(filesIn(event.data.language).filter(isForReading).map(keep)));
  }
});

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const isOurs = url.origin === location.origin && url.pathname.startsWith(base);
  if (!isOurs || event.request.method !== "GET") return;
  const path = url.pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
  const isPage = (name) => BUILD.offline.includes(`${BUILD.folders.pages}/${name}`);
  if (HASHED_FOLDER.test(path)) event.respondWith(serveFile(path, event));
  else if (isPage(path)) event.respondWith(servePage(path, event.request));
  else if (isPage(`${path}/index.html`)) {
    event.respondWith(Response.redirect(`${url.origin}${url.pathname}/${url.search}`));
  }
});
