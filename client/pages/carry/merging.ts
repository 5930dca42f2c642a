/** Putting another device's storage together with this one's, so that neither loses anything. */
import type { Belongings } from "../../../shared/protocol/carry.ts";

type Entry = Readonly<Record<string, unknown>>;

function parsed(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

const entryIn = (json: string | undefined): Entry => Object(parsed(json)) as Entry;
const listIn = (json: string | undefined): Entry[] => [parsed(json) ?? []].flat().map(Object);

/** Merges two lists, with the incoming entries first. `join` combines an entry that is in both. */
function joinedBy(
  key: string,
  own: string,
  come: string,
  join: (mine: Entry, theirs: Entry) => Entry,
): string {
  const [mine, theirs] = [listIn(own), listIn(come)];
  const twinIn = (list: Entry[], entry: Entry): Entry | undefined =>
    list.find((each) => each[key] === entry[key]);
  return JSON.stringify([
    ...theirs.map((entry) => join(twinIn(mine, entry) ?? {}, entry)),
    ...mine.filter((entry) => !twinIn(theirs, entry)),
  ]);
}

const hasSeat = ({ seat, playedAs }: Entry): boolean =>
  Boolean(playedAs ?? (seat && seat !== "watch"));

/** Either key may have been replaced by the other, so both are kept until the server says which. */
const joinedEvent = (mine: Entry, theirs: Entry): Entry => ({
  ...theirs,
  ...mine,
  ...(mine.key !== undefined &&
    mine.key !== theirs.key && { otherKey: theirs.key ?? mine.otherKey }),
});

const union = (own: string, come: string): string =>
  [...new Set(`${own},${come}`.split(","))].filter(Boolean).join();

const wasMade = (day: unknown): boolean => JSON.stringify(Object(day).tries ?? []).includes("true");

/** How each stored key is merged. For any other key, this browser's value stays. */
const JOINS: Readonly<Record<string, (own: string, come: string) => string>> = {
  visits: (own, come) =>
    joinedBy("matchId", own, come, (mine, theirs) => (hasSeat(mine) ? mine : theirs)),
  events: (own, come) => joinedBy("id", own, come, joinedEvent),
  lessons: (own, come) => joinedBy("id", own, come, (mine, theirs) => ({ ...theirs, ...mine })),
  rinks: (own, come) => joinedBy("id", own, come, (mine, theirs) => ({ ...theirs, ...mine })),
  shots: (own, come) => joinedBy("id", own, come, (_mine, theirs) => theirs),
  drills: union,
  hints: union,
  lesson: (own, come) => [own, come].find((each) => each === "done") ?? own,
  daily(own, come) {
    const made = Object.entries(entryIn(own)).filter(([, day]) => wasMade(day));
    return JSON.stringify({ ...entryIn(own), ...entryIn(come), ...Object.fromEntries(made) });
  },
  puzzles(own, come) {
    const done = [own, come].flatMap((json) => entryIn(json).done ?? []);
    return JSON.stringify({ ...entryIn(own), ...entryIn(come), done: [...new Set(done)] });
  },
};

/** The rooms in which a device has a seat, and the events in which it has a team. */
export const placesOf = ({ visits, events }: Belongings): string[] => [
  ...listIn(visits)
    .filter(hasSeat)
    .map(({ code }) => String(code)),
  ...listIn(events)
    .filter(({ team }) => team)
    .map(({ id }) => String(id)),
];

/**
 * This browser keeps all that is its `own`, and its own device secret for whatever it does next. Where
 * only what has `come` has a place, it uses the one of the `copies` that `come.places` gives by number.
 * A place that it held by a copy that has `ended` is its own no longer.
 */
export function merged(
  own: Belongings,
  { places, ...come }: Belongings,
  copies: readonly string[],
  ended: readonly unknown[] = [],
): Belongings {
  const joined = Object.entries(come).map(([key, value]) => [
    key,
    own[key] && Object.hasOwn(JOINS, key) ? JOINS[key]!(own[key], value) : own[key] || value,
  ]);
  const [earlier, taken] = [entryIn(own.secrets), placesOf(own)];
  const brought = Object.entries(entryIn(places))
    .filter(([place]) => ended.includes(earlier[place]) || !taken.includes(place))
    .map(([place, number]) => [place, copies[Number(number)]]);
  const secrets = JSON.stringify({ ...earlier, ...Object.fromEntries(brought) });
  return { ...own, ...Object.fromEntries(joined), secrets };
}
