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
