// Brings in the Python that the first move does not need. game/browser/platform/rest.py imports it.
const ARCHIVE = "rest.zip";
const url = new URL(ARCHIVE, import.meta.url);
let download = null;

/** It comes last, so with it the service worker has the whole game. */
export async function isRestStored() {
  try {
    return Boolean(navigator.serviceWorker.controller && (await caches.match(url)));
  } catch {
    return false;
  }
}

/** Gives the archive's bytes. After a failure, the next call tries again. */
export function downloadRest() {
  download ??= fetch(url)
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(new Error(ARCHIVE))))
    .catch((error) => {
      download = null;
      throw error;
    });
  return download;
}

/** Gives Python two ways to ask for the archive: a promise, and a call that blocks. */
export function offerRest({ FS }) {
  window.fetchRest = async () => FS.writeFile(ARCHIVE, new Uint8Array(await downloadRest()));
  window.fetchRestNow = () => {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    // A blocking request gives only text. In this encoding, each character's low byte is the byte.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    try {
      request.send();
    } catch {
      return false;
    }
    if (request.status !== 200) return false;
    const bytes = Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
    FS.writeFile(ARCHIVE, bytes);
    return true;
  };
}
