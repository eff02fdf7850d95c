// Settings and replays. They are read into memory once, and each change is copied to IndexedDB.
// So the game never waits for storage, and goes on without it.

const STORE = "items";
const items = new Map();
let database;
let failure;
let hasFailed = false;

function fail(error) {
  if (!hasFailed) failure = error?.name === "QuotaExceededError" ? "full" : "blocked";
  hasFailed = true;
}

function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export async function openStorage() {
  try {
    const opening = indexedDB.open("taisen");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const opened = await finished(opening);
    const store = opened.transaction(STORE).objectStore(STORE);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(finished));
    keys.forEach((key, index) => items.set(key, values[index]));
    database = opened;
  } catch (error) {
    fail(error);
  }
}

function change(work) {
  try {
    const transaction = database.transaction(STORE, "readwrite");
    transaction.onabort = () => fail(transaction.error);
    work(transaction.objectStore(STORE));
  } catch (error) {
    fail(error);
  }
}

export const storedKeys = () => [...items.keys()];
export const stored = (key) => items.get(key);

export function store(key, bytes) {
  items.set(key, bytes);
  change((store) => store.put(bytes, key));
}

/** In one transaction, so that a failure leaves the item under its old key. */
export function moveStored(from, to) {
  const bytes = items.get(from);
  items.delete(from);
  items.set(to, bytes);
  change((store) => {
    store.delete(from);
    store.put(bytes, to);
  });
}

export function removeStored(key) {
  items.delete(key);
  change((store) => store.delete(key));
}

/** "full" or "blocked", once. */
export function takeStorageFailure() {
  const taken = failure;
  failure = undefined;
  return taken;
}

// These belong to one tab, and outlive a reload.
export const tabItem = (key) => sessionStorage.getItem(key) ?? undefined;
export const setTabItem = (key, text) => sessionStorage.setItem(key, text);
