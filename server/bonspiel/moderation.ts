import type { Bonspiel } from "../../shared/bonspiel/bonspiel.ts";
import { phaseOf } from "../../shared/bonspiel/draw.ts";
import { rename } from "../../shared/bonspiel/entry.ts";
import type { Found } from "../../shared/protocol/club.ts";
import { parse } from "../../shared/protocol/messages.ts";
import type { Moderated } from "../feature.ts";
import { randomHex } from "../process/secrets.ts";
import { OWN_SHARE } from "../process/share.ts";
import { closeRoom, deleteRoom } from "../room/moderation.ts";
import type { Database } from "../store/database.ts";
import { scan } from "../store/scan.ts";
import { type Bonspiels, unlessExpired } from "./bonspiels.ts";
import { removeEvent } from "./expiry.ts";
import { fitToList } from "./listing.ts";
import { title } from "./routes/requests.ts";

const found = (event: Bonspiel): Found => ({
  kind: "event",
  id: event.id,
  name: event.name,
  page: `event=${event.id}`,
  phase: phaseOf(event),
  parts: event.teams.map((team) => ({ id: team.id, name: team.name })),
  people: event.players.map((player) => player.name).filter(Boolean),
  acts: ["rename", "recover", "ban", "remove"],
});

const roomsOf = ({ games }: Bonspiel): string[] => games.flatMap(({ venue }) => venue?.code ?? []);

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
  async shut(id) {
    // Pause the event, so that nobody is called, reminded or made to forfeit while they cannot see it.
    const stored = await bonspiels.change(id, ({ event }) => ({ ...event, paused: true }));
    for (const code of roomsOf(stored.event)) await closeRoom(code);
  },
  async remove(id) {
    const { event } = await bonspiels.read(id);
    await removeEvent(database, id, Number.MAX_SAFE_INTEGER);
    for (const code of roomsOf(event)) await deleteRoom(database, code);
  },
});
