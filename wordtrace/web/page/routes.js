// Gathers words that share a path, so that a player swipes them one after another.

const LARGEST = 6; // more than this cannot be taken in at a glance
const MOST_BRANCHES = 2; // a third makes a tangle
const SHORTEST_STEM = 3; // two shared tiles are a coincidence, not a route

const keyOf = (path) => path.join(" ");
const leadsTo = (stem, path) => `${keyOf(path)} `.startsWith(`${keyOf(stem)} `);

// Words by each opening of their path that is long enough to make a route, best first.
function byOpening(words) {
  const index = new Map();
  for (const word of words) {
    const key = keyOf(word.path.slice(0, SHORTEST_STEM));
    if (!index.has(key)) index.set(key, []);
    index.get(key).push(word);
  }
  return index;
}

// The step by which `other` leaves `path` for its last tile, if it can be drawn clear of the path.
function branchFrom(path, other) {
  const [stem, last] = [other.slice(0, -1), other.at(-1)];
  const clear = !path.some((cell) => String(cell) === String(last));
  return clear && leadsTo(stem, path) ? [stem.at(-1), last] : null;
}

// Routes, best first: {best, others: [{word, branch}], path, endings, branches}.
// The others end on the best word's path, or one tile off it. Every word is in one route.
export function routesOf(words) {
  const relatives = byOpening(words);
  const placed = new Set();
  const routes = [];
  for (const best of words) {
    if (placed.has(best)) continue;
    placed.add(best);
    const [others, endings, branches] = [[], [], []];
    for (const word of relatives.get(keyOf(best.path.slice(0, SHORTEST_STEM)))) {
      if (others.length === LARGEST - 1) break;
      if (placed.has(word)) continue;
      const branch = branches.length < MOST_BRANCHES && branchFrom(best.path, word.path);
      if (!branch && !leadsTo(word.path, best.path)) continue;
      placed.add(word);
      others.push({ word, branch });
      if (branch) branches.push(branch);
      else endings.push(word.path.at(-1));
    }
    routes.push({ best, others, path: best.path, endings, branches });
  }
  return routes;
}
