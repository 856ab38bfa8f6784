// Registers the service worker, says when the game is ready offline, and offers updates.
const page = document.documentElement;

/** Reloads, into the newest version that can be had. */
export async function reloadLatest() {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration.waiting) await registration.update();
    const next = registration.installing ?? registration.waiting;
    await new Promise((resolve) => {
      const step = () => {
        if (next?.state === "installed") next.postMessage({ type: "take-over" });
        else if (!["installing", "activating"].includes(next?.state)) resolve();
      };
      next?.addEventListener("statechange", step);
      step();
    });
  } catch {
    // With no service worker or no network, a plain reload is the best there is.
  }
  location.reload();
}

/** Replaces every stored copy of a file that has proved to be damaged. */
export async function fetchAfresh(url) {
  for (const name of (await self.caches?.keys()) ?? []) await (await caches.open(name)).delete(url);
  await (await fetch(url, { cache: "reload" })).blob();
}

export async function keepOffline(root) {
  const offer = document.querySelector(".update");
  offer.querySelector("[value=later]").addEventListener("click", () => {
    offer.hidden = true;
  });
  offer.querySelector("[value=now]").addEventListener("click", reloadLatest);
  addEventListener("spider:update", reloadLatest);

  const registration = await register(root);
  if (!registration) return;

  const offerUpdate = () => {
    if (registration.waiting && registration.active) offer.hidden = false;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate();
  // An installed app may stay open for weeks without a navigation to prompt a check.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || !navigator.onLine) return;
    registration.update().catch(() => {});
    storeGame();
  });
  storeGame();
}

/** Only the service worker's word counts, since a browser may empty its caches at any time. */
async function storeGame() {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: outcome }) => {
    if (outcome === "failed") delete page.dataset.offline;
    else page.dataset.offline ??= outcome;
  };
  active.postMessage({ type: "store", app: page.dataset.app, language: page.lang }, [port2]);
}

export async function register(root) {
  try {
    return await navigator.serviceWorker.register(new URL("service-worker.js", root));
  } catch {
    // Plain HTTP, some private windows and blocked storage refuse. The game then needs the network.
    return null;
  }
}
