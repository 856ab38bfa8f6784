// Starts PyScript, shows how far the download has come, and says so if Python cannot start.

import { forgoStackSwitching, standInForIndexedDB } from "./environment.js";
import { keepOffline, reloadLatest } from "./offline.js";

const STALL_SECONDS = 30;
const PAINT_WAIT_MILLISECONDS = 300;
// The share of the bar that the download fills. Starting Python fills the rest.
const DOWNLOAD_SHARE = 0.85;

const page = document.documentElement;
const root = new URL(page.dataset.root, location.href);
const loader = document.querySelector(".loader");
const bar = loader.querySelector("progress");
const message = loader.querySelector("p");
let stallTimer;

function fail(cause) {
  if (page.dataset.state !== "loading") return;
  page.dataset.state = "failed";
  message.dataset.notice = "";
  message.textContent = `The game could not start. ${cause} Your saved games are untouched.`;
}

function advance(share) {
  bar.value = Math.max(bar.value, share);
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => fail("Loading has stalled."), STALL_SECONDS * 1000);
}

/** Requests the big files at once, counts their bytes, and hands them to whoever asks next. */
function downloadEarly(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const plainFetch = window.fetch;
  const responses = new Map();
  let received = 0;

  async function count(path, request) {
    try {
      const response = await request;
      if (!response.ok) return fail(`The file ${path} is missing (status ${response.status}).`);
      const reader = response.clone().body.getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        received += chunk.value.length;
        advance((DOWNLOAD_SHARE * received) / total);
      }
      if (received === total && page.dataset.state === "loading") {
        message.textContent = "Starting Python…";
      }
    } catch {
      fail("The download was interrupted. Check your connection.");
    }
  }

  for (const path of Object.keys(sizes)) {
    const url = new URL(path, root).href;
    responses.set(url, plainFetch(url));
    count(path, responses.get(url));
  }
  window.fetch = (resource, options) => {
    const early = responses.get(String(resource));
    responses.delete(String(resource));
    if (!responses.size) window.fetch = plainFetch;
    return early ?? plainFetch(resource, options);
  };
}

/** The table comes first. A background tab paints nothing, so the wait has a limit. */
function firstPaint() {
  return new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
    setTimeout(resolve, PAINT_WAIT_MILLISECONDS);
  });
}

async function startPython() {
  // Left to themselves, these would ask for each other one at a time.
  for (const path of JSON.parse(loader.dataset.modules)) {
    const link = { rel: "modulepreload", href: new URL(path, root) };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  downloadEarly(JSON.parse(loader.dataset.downloads));
  standInForIndexedDB();
  forgoStackSwitching();
  const { config, hooks } = await import(new URL(`${page.dataset.runtime}/core.js`, root));
  if (!config.py) return fail("The file pyscript.toml is missing or damaged.");
  // This hook is for PyScript's own workers, and needs an eval that the page's policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ interpreter }) => {
    advance((1 + DOWNLOAD_SHARE) / 2);
    // In place of the working folder, where PyScript's sources would hide their compiled copies.
    interpreter.runPython('import sys; sys.path[0] = "game.zip"');
  });
}

// Python moves the address between pages of different depth, which would bend relative links.
for (const link of document.querySelectorAll("a[href], link[rel~=icon], link[rel=manifest]")) {
  link.setAttribute("href", link.href);
}
loader.querySelector("button").addEventListener("click", reloadLatest);
addEventListener("unhandledrejection", () => fail("Part of Python did not load."));
addEventListener("py:done", () => {
  fail("Python met an error, which the browser’s console shows.");
  if (page.dataset.state === "ready") keepOffline(root);
});

await firstPaint();
delete page.dataset.early;
if (typeof WebAssembly === "object") {
  advance(0);
  startPython().catch(() => fail("Part of PyScript did not load. Check your connection."));
} else {
  fail("It needs WebAssembly, which this browser lacks or has turned off.");
}
