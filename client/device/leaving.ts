/** Back, and the ways off a page. Back closes a card if one is open, and only then does more. */
import { siteUrl } from "./address.ts";
import { addSpareEntry, onBackFromSpare } from "./history.ts";

type Step = () => void;

/** The latest last. */
const steps = { card: [] as Step[], page: [] as Step[] };
let guard: ((leave: Step) => void) | undefined;

/** Until the function that it returns is called, Back takes this step in place of leaving. */
export function onBack(kind: keyof typeof steps, step: Step): () => void {
  steps[kind].push(step);
  addSpareEntry();
  return () => void (steps[kind] = steps[kind].filter((each) => each !== step));
}

/** Returns whether one was open. */
export function closeCard(): boolean {
  const close = steps.card.at(-1);
  close?.();
  return close !== undefined;
}

export function listenToBack(): void {
  onBackFromSpare(() => {
    const step = steps.card.at(-1) ?? steps.page.at(-1);
    if (!step) return history.back();
    addSpareEntry();
    step();
  });
}

/** Until the function that it returns is called, leaving is up to `ask`. Back leads to `backTo`. */
export function askBeforeLeaving(ask: (leave: Step) => void, backTo: string): () => void {
  guard = ask;
  const release = onBack("page", () => leaveFor(backTo));
  return () => {
    guard = undefined;
    release();
  };
}

export function leaveTo(url: string): void {
  const leave = (): void => location.assign(url);
  if (guard) guard(leave);
  else leave();
}

/** Goes to another of the site's pages. */
export const leaveFor = (query: string): void => leaveTo(siteUrl(query));
