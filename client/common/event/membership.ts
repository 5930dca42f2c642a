/** What this device remembers of the events that it has had a part in. */
import { recallJson, remember } from "../../device/storage.ts";

const FIELDS = [
  "name",
  "key",
  "newKey",
  "otherKey",
  "team",
  "pass",
  "player",
  "asked",
  "led",
] as const;
/** The most events kept, counted separately for those this device has a team in and those it organises. */
const MAX_EVENTS = { player: 50, organiser: 200 } as const;

/**
 * `key` is the organiser's secret, and `pass` the player's. `newKey` is there while a request to
 * replace the key has had no answer, and `asked` while one to join has had none.
 * `otherKey` came from another browser, and is tried if `key` is refused. `led` is the latest match to which the device was taken.
 */
export type Membership = { readonly id: string } & {
  readonly [Field in (typeof FIELDS)[number]]?: string;
};

/** The stored events, latest first. */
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
  const all = [amended, ...others];
  const kept = new Set([
    ...all.slice(0, MAX_EVENTS.player),
    ...all.filter(({ key }) => key).slice(0, MAX_EVENTS.organiser),
  ]);
  remember("events", JSON.stringify(all.filter((each) => kept.has(each))));
  return amended;
}
