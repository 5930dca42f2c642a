/** A player at an event, who does what a page does: joins a team, waits for the call, plays, and goes back. */
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import type { Stone } from "../shared/curling/stones.ts";
import type { Refusal } from "../shared/problems.ts";
import type { EventGame } from "../shared/protocol/events.ts";
import { onEveryFrame } from "../shared/protocol/frames.ts";
import { ROOM_NAME, seatOf } from "../shared/protocol/room.ts";
import type { CurlingState } from "../shared/protocol/state.ts";
import { chooseCall, sweepStone } from "./bot.ts";
import { lookerAt, post } from "./event-api.ts";
import type { Tally } from "./tally.ts";

export const TEAM_SIZE = 4;
/** As often as an event's page asks, in ms. */
const LOOK_MS = 2000;

interface Entry {
  readonly endpoint: string;
  readonly event: string;
  readonly team: string;
  /** In the team's order of throwing, from 0. */
  readonly place: number;
  readonly think: number;
}

/** When each room's latest throw was sent. All the bots share a process. */
const sentAt = new Map<string, number>();

export async function enterBot(entry: Entry, tally: Tally): Promise<{ finished: Promise<void> }> {
  const { endpoint, event, team, place } = entry;
  const device = `load-test-${event}-${team}-${place}`;
  await post(endpoint, `/${event}/teams/${team}/join`, { device, player: `Bot ${place + 1}` });
  return { finished: attend(entry, device, tally) };
}

async function attend(entry: Entry, device: string, tally: Tally): Promise<void> {
  const look = lookerAt(entry.endpoint, entry.event);
  const played = new Set<string>();
  for (await sleep(LOOK_MS * Math.random()); ; await sleep(LOOK_MS)) {
    try {
      const { phase, games } = await look();
      if (phase === "over") return;
      const game = games.find(
        ({ id, code, result, teams }) =>
          code && !result && teams.includes(entry.team) && !played.has(id),
      );
      if (game) played.add(await play(entry, game, device, tally));
    } catch (error) {
      tally.fault((error as Error).message);
    }
  }
}

/** Gives the game's id once it is over. */
async function play(entry: Entry, game: EventGame, device: string, tally: Tally): Promise<string> {
  const { endpoint, place, think } = entry;
  const [code, team] = [game.code!, game.teams[0] === entry.team ? 1 : 2] as const;
  const room = await new Client(endpoint).joinOrCreate<CurlingState>(ROOM_NAME, { code, device });
  room.reconnection.enabled = false;
  room.onMessage("refused", ({ message }: Refusal) => tally.fault(`refused: ${message}`));
  onEveryFrame(room, (frame) => (tally.bytes += frame.byteLength));

  function deliver(shot: number): void {
    sentAt.set(code, performance.now());
    room.send("throw", {
      shot,
      ...chooseCall(room.state.stones.toJSON() as Stone[], team, Math.random),
    });
  }

  let planned = -1;
  let seen: { shot: number; end: number; sliding: boolean } | undefined;
  return new Promise((resolve, reject) => {
    room.onLeave((closeCode) => reject(new Error(`lost the room (${closeCode})`)));
    room.onStateChange(({ matchId, phase, shot, end, turnTeam, winner, players, choices }) => {
      if (!seen && players.get(room.sessionId)?.seat !== seatOf(team))
        tally.fault("was not seated");
      const sliding = phase === "sliding";
      if (seen && sliding && !seen.sliding) {
        if (turnTeam !== team) tally.delays.push(performance.now() - sentAt.get(code)!);
        else if (planned !== shot) sweepStone(room, shot);
      }
      if (seen && shot > seen.shot) {
        if (planned === seen.shot) tally.throws++;
        fetch(
          new URL(
            `api/matches/${matchId}/ends/${seen.end}?from=${seen.shot}&room=${code}`,
            endpoint,
          ),
        )
          .then<unknown>((answer) =>
            answer.ok ? answer.arrayBuffer() : tally.fault(`a trail answers ${answer.status}`),
          )
          .catch(({ message }: Error) => tally.fault(message));
      }
      seen = { shot, end, sliding };

      if (phase === "over") {
        if (winner === team && place === 0) tally.matches++;
        room.removeAllListeners();
        void room.leave();
        resolve(game.id);
      } else if (turnTeam !== team || Math.floor(shot / 2) % TEAM_SIZE !== place) {
        return;
      } else if (phase === "deciding") {
        room.send("decide", { shot, choice: choices[0] });
      } else if (phase === "aiming" && shot > planned) {
        planned = shot;
        setTimeout(deliver, think * (0.5 + Math.random()), shot);
      }
    });
  });
}
