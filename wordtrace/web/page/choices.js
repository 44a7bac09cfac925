// What the back end offers, and the choices that carry over from one board to the next.
import { preferences } from "./preferences.js";

// Corrections, played words and the count of answers belong to one board, and are never kept.
const KEEPABLE = ["game", "lang", "swaps", "min-length", "neighbours"];
const FOR_SOME_GAMES = ["count", "swaps"];

export let menu = null;

export function setMenu(offered) {
  menu = offered;
}

export const keepsChoices = () => preferences.keep === "true";

// `common` is a matter of taste, and so is always kept; the rest only if the player asks.
export function keep(query, everything) {
  const names = ["common", ...(everything ? KEEPABLE : [])];
  preferences.keep = everything;
  preferences.choices = new URLSearchParams([...query].filter(([name]) => names.includes(name)));
}

export const keptChoices = () => preferences.choices ?? "";

export const takes = (game, name) => Boolean(menu?.games[game]?.takes.includes(name));

// The query, less the choices that its game has no use for. An image may turn out to be any game.
export function fitted(choices, typed) {
  const query = new URLSearchParams(choices);
  const game = query.get("game") ?? menu?.game;
  for (const name of FOR_SOME_GAMES) {
    if (menu && (game || typed) && !takes(game, name)) query.delete(name);
  }
  return String(query);
}
