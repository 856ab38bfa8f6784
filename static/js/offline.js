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

export async function keepOffline(root) {
  const offer = document.querySelector(".update");
  offer.querySelector("[value=later]").addEventListener("click", () => {
    offer.hidden = true;
  });
  offer.querySelector("[value=now]").addEventListener("click", reloadLatest);
  addEventListener("spider:update", reloadLatest);

  const isFirstVisit = !controller();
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
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });

  const markReady = () => {
    page.dataset.offline ??= isFirstVisit ? "new" : "ready";
    controller().postMessage({ type: "tidy", app: page.dataset.app });
  };
  if (registration.active && controller()) markReady();
  else navigator.serviceWorker.addEventListener("controllerchange", markReady, { once: true });
}

function controller() {
  try {
    return navigator.serviceWorker.controller;
  } catch {
    return null;
  }
}

async function register(root) {
  try {
    return await navigator.serviceWorker.register(new URL("service-worker.js", root));
  } catch {
    // Plain HTTP, some private windows and blocked storage refuse. The game then needs the network.
    return null;
  }
}
