/** Back, and the ways off a page. Back closes a card if one is open, and only then does more. */
import { siteUrl } from "./address.ts";
import { addSpareEntry, dropSpareEntry, type Move } from "./history.ts";

type Step = () => void;

/** The steps that Back can take, oldest first. */
const steps = { card: [] as Step[], page: [] as Step[] };
let guard: ((leave: Step) => void) | undefined;

/** Until the function that it returns is called, Back takes this step in place of leaving. */
export function onBack(kind: keyof typeof steps, step: Step): () => void {
  steps[kind].push(step);
  addSpareEntry();
  return () => void (steps[kind] = steps[kind].filter((each) => each !== step));
}

/** Closes the top card, and returns whether a card was open. */
export function closeCard(): boolean {
  const close = steps.card.at(-1);
  close?.();
  return close !== undefined;
}

export const cardIsOpen = (): boolean => steps.card.length > 0;

export function stepBack(): void {
  const step = steps.card.at(-1) ?? steps.page.at(-1);
  if (!step) return history.back();
  addSpareEntry();
  step();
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

/** Opens a page. It loads the address afresh until the shell supplies its own router. */
let router = (url: string, how: Move): void =>
  how === "pushState" ? location.assign(url) : location.replace(url);

export const routeWith = (open: typeof router): void => void (router = open);

/** Goes without asking. With `replaceState`, Back passes over the page that is left. */
export const moveTo = (url: string, how: Move = "pushState"): void => router(url, how);

export function leaveTo(url: string): void {
  if (guard) guard(() => moveTo(url));
  else moveTo(url);
}

/** Goes to another of the site's pages. */
export const leaveFor = (query: string): void => leaveTo(siteUrl(query));

/** Goes back to the page before this one, whatever is open here. */
export const leaveBack = (): void => void dropSpareEntry().then(() => history.back());

/** Makes a handler for a button that opens the page with this query. */
export const leadTo = (query: string) => (): void => leaveFor(query);
