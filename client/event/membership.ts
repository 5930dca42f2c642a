/** What this device remembers of the events that it has had a part in. */
import { recallJson, remember } from "../device/storage.ts";

const FIELDS = ["name", "key", "team", "pass", "player", "asked", "led"] as const;
const MAX_EVENTS = 20;

/**
 * `key` is the organiser's secret, and `pass` the team's. `asked` is there while a request to join
 * has had no answer. `led` is the latest match to which the device was taken.
 */
export type Membership = { readonly id: string } & {
  readonly [Field in (typeof FIELDS)[number]]?: string;
};

/** Latest first. */
export function recallEvents(): Membership[] {
  const all = recallJson("events");
  return (Array.isArray(all) ? all : []).flatMap((saved: Record<string, unknown> | null) => {
    if (typeof saved?.id !== "string") return [];
    const sound = FIELDS.filter((field) => typeof saved[field] === "string");
    return { id: saved.id, ...Object.fromEntries(sound.map((field) => [field, saved[field]])) };
  });
}

export const membershipOf = (id: string): Membership =>
  recallEvents().find((each) => each.id === id) ?? { id };

export function amendMembership(id: string, change: Omit<Membership, "id">): Membership {
  const amended = { ...membershipOf(id), ...change };
  const others = recallEvents().filter((each) => each.id !== id);
  remember("events", JSON.stringify([amended, ...others].slice(0, MAX_EVENTS)));
  return amended;
}
