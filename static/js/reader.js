// Stores the guides for reading offline. The game is stored once it has been opened.
import { register } from "./offline.js";

const { dataset, lang } = document.documentElement;

if (await register(new URL(dataset.root, location.href))) {
  const { active } = await navigator.serviceWorker.ready;
  active.postMessage({ type: "read", language: lang });
}
