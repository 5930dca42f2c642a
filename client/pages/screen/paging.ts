import { useEffect, useState } from "preact/hooks";

/** The `items` in pages of nearly equal size, and of `most` at most. Any `turn` has a page. */
export function pageOf<Item>(items: readonly Item[], most: number, turn: number): Item[] {
  const pages = Math.max(1, Math.ceil(items.length / most));
  const [from, to] = [0, 1].map((on) => Math.ceil((((turn % pages) + on) * items.length) / pages));
  return items.slice(from, to);
}

/** A number that rises every `ms`. */
export function useTurn(ms: number): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), ms);
    return () => clearInterval(timer);
  }, []);
  return turn;
}
