// What the player chose last time. A browser that blocks storage forgets it with the page.

let storage = {};
try {
  storage = localStorage ?? storage;
} catch {
  // Merely naming localStorage throws where site data is blocked.
}

export const preferences = storage;
