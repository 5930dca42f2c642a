/** One page takes the place of another with no reload, so whatever a page starts has to end with it. */
import { effect } from "@preact/signals";

type Undo = () => void;

let undoings: Undo[] = [];

export const onLeave = (undo: Undo): void => void undoings.push(undo);

/** Ends all that the page has started, the latest first. */
export function endPage(): void {
  const ending = undoings.toReversed();
  undoings = [];
  for (const undo of ending) undo();
}

/** Returns a function that tells, later on, whether the current page is still open. */
export function thisPage(): () => boolean {
  const own = undoings;
  return () => own === undoings;
}

export const pageEffect = (work: () => Undo | undefined | void): void => onLeave(effect(work));

/** Listens on the window. */
export function pageListener(types: readonly string[], listener: () => unknown): void {
  const done = new AbortController();
  for (const type of types) addEventListener(type, listener, done);
  onLeave(() => done.abort());
}
