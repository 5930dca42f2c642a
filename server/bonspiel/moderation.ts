import type { Bonspiel } from "../../shared/bonspiel/bonspiel.ts";
import { rename } from "../../shared/bonspiel/entry.ts";
import type { Found } from "../../shared/protocol/club.ts";
import { parse } from "../../shared/protocol/messages.ts";
import type { Moderated } from "../feature.ts";
import { randomHex } from "../process/secrets.ts";
import { OWN_SHARE } from "../process/share.ts";
import type { Database } from "../store/database.ts";
import { scan } from "../store/scan.ts";
import { type Bonspiels, unlessExpired } from "./bonspiels.ts";
import { removeEvent } from "./expiry.ts";
import { fitToList } from "./listing.ts";
import { title } from "./routes/requests.ts";

const found = ({ id, name, teams, players }: Bonspiel): Found => ({
  kind: "event",
  id,
  name,
  page: `event=${id}`,
  parts: teams.map((team) => ({ id: team.id, name: team.name })),
  people: players.map((player) => player.name).filter(Boolean),
  acts: ["rename", "recover", "ban", "remove"],
});

export const moderatedEvents = (database: Database, bonspiels: Bonspiels): Moderated => ({
  async get(given) {
    const stored = await bonspiels.read(given.toUpperCase()).catch(unlessExpired);
    return stored && found(stored.event);
  },
  async *all() {
    for await (const { text } of scan(database, "events"))
      yield found(JSON.parse(text) as Bonspiel);
  },
  async rename(id, name, team) {
    await bonspiels.change(id, ({ event }) =>
      team ? rename(event, team, name.trim()) : fitToList({ ...event, name: parse(title, name) }),
    );
  },
  async recover(id) {
    const key = randomHex(16);
    await bonspiels.change(id, ({ event }) => ({ ...event, organisers: [] }), OWN_SHARE, key);
    return { link: `event=${id}#key=${key}` };
  },
  // Nobody is to be called, reminded or made to forfeit while they cannot see it.
  shut: async (id) =>
    void (await bonspiels.change(id, ({ event }) => ({ ...event, paused: true }))),
  remove: (id) => removeEvent(database, id, Number.MAX_SAFE_INTEGER),
});
