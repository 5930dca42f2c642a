import { looseKeyOf } from "../../shared/curling/names.ts";
import { malformed, Refused } from "../../shared/problems.ts";
import { type Act, type Found, type Kind, KINDS } from "../../shared/protocol/club.ts";
import type { Moderated } from "../feature.ts";
import type { Services } from "../services.ts";

/** The most search results of each kind. */
const MOST_FOUND = 20;
/** The query parameters of a link whose values name a thing. */
const IN_LINKS = ["room", "event", "tour", "lesson", "coach", "player"];

function wantedIn(text: string): string {
  const query = URL.canParse(text) ? new URL(text).searchParams : undefined;
  return IN_LINKS.map((word) => query?.get(word)).find(Boolean) ?? text;
}

const namesOf = ({ name, parts = [], people = [] }: Found): string[] => [
  name,
  ...parts.map((part) => part.name),
  ...people,
];

/** Accounts, rooms, events, rinks and lessons, each by way of its own feature. */
export class Things {
  constructor(
    private readonly services: Services,
    private readonly kinds: Readonly<Record<Kind, Moderated>>,
  ) {}

  async find(kind: Kind, id: string): Promise<Found | undefined> {
    const found = await this.kinds[kind].get(id);
    return found && this.marked(found);
  }

  async get(kind: Kind, id: string): Promise<Found> {
    const found = await this.find(kind, id);
    if (!found) throw new Refused({ code: "noSuchThing" });
    return found;
  }

  /** The thing and its moderation methods. Throws `Refused` unless the thing allows `act`. */
  async about(kind: Kind, id: string, act: Act): Promise<[Found, Moderated]> {
    const found = await this.get(kind, id);
    if (!found.acts.includes(act)) throw malformed(`This ${kind} does not allow "${act}".`);
    return [found, this.kinds[kind]];
  }

  /** Searches by an id, a link, or part of any name in a thing. With no text, lists the banned things. */
  async search(text: string): Promise<Found[]> {
    const wanted = wantedIn(text.trim());
    const key = looseKeyOf(wanted);
    if (!key) return this.banned();
    const all: Found[] = [];
    for (const kind of KINDS) {
      const exact = await this.find(kind, wanted);
      const found = exact ? [exact] : [];
      for await (const each of this.kinds[kind].all()) {
        if (found.length === MOST_FOUND) break;
        if (each.id !== exact?.id && namesOf(each).some((name) => looseKeyOf(name).includes(key)))
          found.push(this.marked(each));
      }
      all.push(...found);
    }
    return all;
  }

  /**
   * Lifts bans on expired things, which frees a room's code. An unreadable record does not count as expired.
   */
  async liftExpiredBans(): Promise<void> {
    const { store, club } = this.services;
    for (const { kind, id } of await club.allBans())
      if (!(await (kind === "room" ? store.matches.has(id) : this.find(kind, id))))
        await club.setBanned(kind, id, false);
  }

  private async banned(): Promise<Found[]> {
    const all: Found[] = [];
    for (const { kind, id } of await this.services.club.allBans()) {
      const found = await this.find(kind, id);
      if (found) all.push(found);
    }
    return all;
  }

  private marked(found: Found): Found {
    return { ...found, banned: this.services.club.isBanned(found.kind, found.id) };
  }
}
