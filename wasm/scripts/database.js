// IndexedDB, with promises.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Returns the function that starts a transaction on a database's one store.
 * @param {string} name the database's
 * @param {string} store
 * @param {string} keyPath
 * @param {string} indexed the field that has an index, under its own name
 */
export function storeOpener(name, store, keyPath, indexed) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let database;
  return async (/** @type {IDBTransactionMode} */ mode) => {
    if (!database) {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => {
        request.result.createObjectStore(store, { keyPath }).createIndex(indexed, indexed);
      };
      database = answer(request);
    }
    const open = await database;
    open.onversionchange = open.onclose = () => {
      open.close();
      database = undefined;
    };
    return open.transaction(store, mode).objectStore(store);
  };
}
