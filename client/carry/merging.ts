/** Putting another device's storage together with this one's, so that neither loses anything. */
import type { Belongings } from "../../shared/protocol/carry.ts";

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

/** Those that have come are first, and where both have one, its fields are laid over this browser's. */
function joinedBy(key: string, own: string, come: string): string {
  const [mine, theirs] = [listIn(own), listIn(come)];
  const twinIn = (list: Entry[], entry: Entry): Entry | undefined =>
    list.find((each) => each[key] === entry[key]);
  return JSON.stringify([
    ...theirs.map((entry) => Object.assign({}, twinIn(mine, entry), entry)),
    ...mine.filter((entry) => !twinIn(theirs, entry)),
  ]);
}

const union = (own: string, come: string): string =>
  [...new Set(`${own},${come}`.split(","))].filter(Boolean).join();

const wasMade = (day: unknown): boolean => JSON.stringify(Object(day).tries ?? []).includes("true");

/** For any other key, what has come takes the place of what was here. */
const JOINS: Readonly<Record<string, (own: string, come: string) => string>> = {
  visits: (own, come) => joinedBy("matchId", own, come),
  events: (own, come) => joinedBy("id", own, come),
  drills: union,
  hints: union,
  daily(own, come) {
    const made = Object.entries(entryIn(own)).filter(([, day]) => wasMade(day));
    return JSON.stringify({ ...entryIn(own), ...entryIn(come), ...Object.fromEntries(made) });
  },
  puzzles(own, come) {
    const done = [own, come].flatMap((json) => entryIn(json).done ?? []);
    return JSON.stringify({ ...entryIn(come), done: [...new Set(done)] });
  },
};

/** The rooms in which a device has a seat and the events in which it has a team, each with its secret there. */
function placesOf({ device, secrets, visits, events }: Belongings): Entry {
  const rooms = listIn(visits).filter(
    ({ seat, playedAs }) => playedAs ?? (seat && seat !== "watch"),
  );
  const teams = listIn(events).filter(({ team }) => team);
  const places = [...rooms.map(({ code }) => String(code)), ...teams.map(({ id }) => String(id))];
  return Object.fromEntries(places.map((place) => [place, entryIn(secrets)[place] ?? device]));
}

/** This browser becomes the device that has `come`, but stays its `own` self wherever only that has a place. */
export function merged(own: Belongings, come: Belongings): Belongings {
  const joined = Object.entries(come).map(([key, value]) => [
    key,
    own[key] && Object.hasOwn(JOINS, key) ? JOINS[key]!(own[key], value) : value,
  ]);
  const device = come.device ?? own.device;
  const places = Object.entries({ ...placesOf(own), ...placesOf(come) });
  const secrets = JSON.stringify(
    Object.fromEntries(places.filter(([, secret]) => secret !== device)),
  );
  return { ...own, ...Object.fromEntries(joined), secrets };
}
