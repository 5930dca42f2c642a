import type { Found } from "../../shared/protocol/club.ts";
import { parse } from "../../shared/protocol/messages.ts";
import { rinkName } from "../../shared/tour/names.ts";
import type { Rink } from "../../shared/tour/rink.ts";
import type { Moderated } from "../feature.ts";
import { hashOf, randomHex } from "../process/secrets.ts";
import { closeRoom, deleteRoom } from "../room/moderation.ts";
import type { Database } from "../store/database.ts";
import { scan } from "../store/scan.ts";
import { HistoryStore } from "./history.ts";
import { chosenName } from "./requests.ts";
import type { RinkStore } from "./store.ts";

const found = ({ id, name }: Rink): Found => ({
  kind: "rink",
  id,
  name,
  page: `tour=${id}`,
  acts: ["rename", "recover", "ban", "remove"],
});

function withRivalNamed(rink: Rink, id: string, name: string): Rink {
  const named = <Rival extends { readonly id?: string }>(rival: Rival): Rival =>
    rival.id === id ? { ...rival, name } : rival;
  const { season, last } = rink;
  return {
    ...rink,
    season: { ...season, field: season.field.map(named), rivals: season.rivals.map(named) },
    last: last && { ...last, rival: named(last.rival) },
  };
}

export function moderatedRinks(database: Database, rinks: RinkStore): Moderated {
  /** Renames the copies of a rink in other rinks' draws and histories. */
  async function renameCopies(id: string, name = rinkName(Math.random)): Promise<void> {
    for await (const other of scan(database, "rinks"))
      if (other.id !== id && other.text.includes(id))
        await rinks.change(other.id, (rink) => ({ rink: withRivalNamed(rink, id, name) }));
    await new HistoryStore(database).renameRival(id, name);
  }
  return {
    async get(given) {
      const stored = await rinks.find(given.toLowerCase());
      return stored && found(stored.rink);
    },
    async *all() {
      for await (const { text } of scan(database, "rinks")) yield found(JSON.parse(text) as Rink);
    },
    async rename(id, given) {
      const name = parse(chosenName, given);
      await rinks.change(id, (rink) => ({ rink: { ...rink, name } }));
      await renameCopies(id, name);
    },
    async recover(id) {
      const key = randomHex(16);
      await rinks.setKey(id, hashOf(key));
      return { link: `tour=${id}#key=${key}` };
    },
    async shut(id) {
      await renameCopies(id);
      const { game } = (await rinks.read(id)).rink;
      if (game) await closeRoom(game.code);
    },
    async remove(id) {
      await renameCopies(id);
      const { game } = (await rinks.read(id)).rink;
      const played = await new HistoryStore(database).roomsOf(id);
      await rinks.remove(id);
      for (const code of [...played, ...(game ? [game.code] : [])])
        await deleteRoom(database, code);
    },
  };
}
