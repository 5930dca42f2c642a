import { matchMaker } from "@colyseus/core";
import { name as aName } from "../../shared/curling/schemas.ts";
import { TEAMS } from "../../shared/curling/stones.ts";
import { policyOf } from "../../shared/match/policy.ts";
import { Refused } from "../../shared/problems.ts";
import type { Found } from "../../shared/protocol/club.ts";
import { normaliseCode } from "../../shared/protocol/codes.ts";
import { matchViewOf } from "../../shared/protocol/match-view.ts";
import { parse } from "../../shared/protocol/messages.ts";
import type { Moderated } from "../feature.ts";
import type { Services } from "../services.ts";
import type { Database } from "../store/database.ts";
import { removeRoom } from "../store/expiry.ts";
import type { CurlingRoom } from "./CurlingRoom.ts";
import { openRoom } from "./open.ts";
import { SeatStore } from "./seats/store.ts";

/** How many of the fullest rooms are searched by name. Any other is found by its code. */
const MOST_SEARCHED = 200;

/** The rooms with someone in them, the fullest first. */
export const attendedRooms = async (): Promise<{ roomId: string; clients: number }[]> =>
  (await matchMaker.query())
    .filter(({ clients }) => clients > 0)
    .toSorted((a, b) => b.clients - a.clients);

/** Closes a room. Its pages then join again, if they are allowed to. */
export async function closeRoom(code: string): Promise<void> {
  if (await matchMaker.driver.has(code))
    await matchMaker.remoteRoomCall<CurlingRoom>(code, "disconnect");
}

export async function deleteRoom(database: Database, code: string): Promise<void> {
  await closeRoom(code);
  await removeRoom(database, code);
}

export function moderatedRooms({ config, store }: Services): Moderated {
  async function get(given: string): Promise<Found | undefined> {
    const code = normaliseCode(given);
    const match = code && (await store.matches.ifReadable({ code }))?.timeline.match;
    if (!match) return undefined;
    const { teams } = matchViewOf(match);
    const { organised, rating } = policyOf(match);
    const players = await new SeatStore(store.database).playersIn(code);
    return {
      kind: "room",
      id: code,
      name: code,
      page: `room=${code}&tv`,
      parts: teams.map(({ name }, at) => ({ id: String(at + 1), name })),
      people: players.map(({ name }) => name),
      // Such a game is moderated through its event, rink or accounts, since closing it would cost someone a
      // forfeit.
      acts:
        organised || rating
          ? []
          : match.phase === "over"
            ? ["ban", "remove"]
            : ["rename", "ban", "remove"],
    };
  }

  return {
    get,
    shut: closeRoom,
    async *all() {
      for (const { roomId } of (await attendedRooms()).slice(0, MOST_SEARCHED)) {
        const found = await get(roomId);
        if (found) yield found;
      }
    },
    async rename(code, name, part) {
      const team = TEAMS.find((each) => String(each) === part);
      if (!team) throw new Refused({ code: "noSuchTeam" });
      const checked = parse(aName, name);
      if (!(await openRoom(code, config))) throw new Refused({ code: "serverFull" });
      await matchMaker.remoteRoomCall<CurlingRoom>(code, "renameTeam", [team, checked]);
    },
    remove: (code) => deleteRoom(store.database, code),
  };
}
