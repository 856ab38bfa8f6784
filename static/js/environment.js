// What the browser is made to look like before Python starts, and where Python finds the game.

export function openArchives(pyodide) {
  pyodide.pyimport("sitecustomize").open_game();
  pyodide.pyimport("game.browser.platform.rest").install();
}

/**
 * Where it can, Pyodide runs each callback on a stack of its own, so that Python may block.
 * The game never blocks, and this way every browser takes the one path that they all have.
 */
export function forgoStackSwitching() {
  delete WebAssembly.Suspending;
}

/**
 * PyScript opens IndexedDB for a cache of packages, and never starts where that is blocked.
 * The game has no packages, so an empty stand-in serves everywhere and leaves nothing behind.
 */
export function standInForIndexedDB() {
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const entries = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => entries }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => succeed(database) } });
}
