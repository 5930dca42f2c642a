import { get } from "node:http";
import { Client, type Room } from "@colyseus/sdk";
import type { Call } from "../shared/curling/calls.ts";
import type { Stone, Team } from "../shared/curling/stones.ts";
import { counters } from "../shared/match/scoring.ts";
import type { Position } from "../shared/match/settings-schema.ts";
import type { Refusal } from "../shared/problems.ts";
import { onEveryFrame } from "../shared/protocol/frames.ts";
import type { Messages } from "../shared/protocol/messages.ts";
import { ROOM_NAME, seatOf } from "../shared/protocol/room.ts";
import type { CurlingState } from "../shared/protocol/state.ts";
import { pick } from "../shared/random.ts";
import { BUTTON_BROOM, DRAW_WEIGHTS, SPEED_TABLE } from "../shared/weights.ts";
import type { Tally } from "./tally.ts";

/** About how far normal weight curls by the house, in metres. */
const TAKEOUT_CURL = 0.36;

/** Hits the other team's shot stone, and otherwise draws or guards. */
export function chooseCall(stones: readonly Stone[], team: Team, random: () => number): Call {
  const [best] = counters(stones);
  if (best && best.team !== team) {
    const side = best.x > 0 ? 1 : -1;
    const broom = { x: best.x - side * TAKEOUT_CURL * (0.7 + 0.6 * random()), y: best.y };
    return { broom, speed: SPEED_TABLE.normal, curl: side > 0 ? "cw" : "ccw" };
  }
  const side = random() < 0.5 ? 1 : -1;
  const weight = pick(random, DRAW_WEIGHTS);
  const broom = { x: side * BUTTON_BROOM.x + (random() - 0.5), y: 0 };
  return { broom, speed: SPEED_TABLE[weight], curl: side > 0 ? "cw" : "ccw" };
}

export interface BotPlan {
  readonly endpoint: string;
  /** Two bots with the same table play each other. */
  readonly table: string;
  readonly team: Team;
  readonly ends: number;
  /** Before each throw, in ms. */
  readonly think: number;
  /** Behaves as a page does, in a match that is in mid-end, and throws this often, in ms. */
  readonly period?: number;
  /** It sweeps every stone, the other bot's too, so that each has two sweepers. */
  readonly sweeping?: boolean;
  /** It plays Beginner, and sweeps only its own stones. */
  readonly computer?: boolean;
}

const MID_END: Position = {
  hammer: 1,
  thrown: 8,
  stones: [-3.4, -2.6, -1.2, -0.6, 0.2, 0.7, 1.2].map((y, index) => ({
    team: index % 2 ? 1 : 2,
    x: 1.1 * Math.sin(2.4 * index),
    y,
  })),
};

/** As often as a page repeats its effort. */
const SWEEP_MS = 180;

export function sweepStone(room: Room<unknown, CurlingState>, shot: number): void {
  if (room.state.shot !== shot || !room.connection.isOpen) return;
  // Never steady, so that the room stores as many changes as it will.
  room.send("sweep", { shot, effort: Math.ceil(4 * Math.random()) / 4 });
  setTimeout(sweepStone, SWEEP_MS, room, shot);
}

/** When each table's latest throw was sent. The two bots at a table share a process. */
const sentAt = new Map<string, number>();

/** Sits down and plays its turns. When a match ends it starts another, until the process stops. */
export async function startBot(plan: BotPlan, tally: Tally, round = 1): Promise<void> {
  const { endpoint, team, period, sweeping, computer } = plan;
  const code = `${plan.table}-${round}`;
  const settings = {
    ends: plan.ends,
    sweeping,
    position: period ? MID_END : undefined,
    ...(computer && { computer: { team: 2, level: "beginner" } }),
  };
  const options = { code, name: `Bot ${team}`, device: `load-test-${code}-${team}`, settings };
  const room = await new Client(endpoint).joinOrCreate<CurlingState>(ROOM_NAME, options);
  room.reconnection.enabled = false;
  room.send("sit", { seat: sweeping && !computer ? "both" : seatOf(team) });
  room.onMessage("refused", ({ message }: Refusal) => tally.fault(`refused: ${message}`));
  room.onLeave((closeCode) => tally.fault(`lost the room (${closeCode})`));
  onEveryFrame(room, (frame) => (tally.bytes += frame.byteLength));

  let planned = -1;
  let sweptAt: number | undefined;
  let seen = { shot: 0, end: 1, sliding: false };

  function deliver(): void {
    const stones = room.state.stones.toJSON() as Stone[];
    const message: Messages["throw"] = { shot: planned, ...chooseCall(stones, team, Math.random) };
    sentAt.set(code, performance.now());
    room.send("throw", message);
  }

  function wait(): number {
    if (!period) return plan.think * (0.5 + Math.random());
    const last = sentAt.get(code);
    return last === undefined ? period * Math.random() : last + period - performance.now();
  }

  room.onStateChange(({ matchId, phase, shot, end, turnTeam, winner }) => {
    const sliding = phase === "sliding";
    if (sliding && !seen.sliding && (turnTeam === team) === Boolean(computer) && sentAt.has(code))
      tally.delays.push(performance.now() - sentAt.get(code)!);
    if (sweeping && sliding && !seen.sliding && (!computer || turnTeam === team)) {
      sweptAt = performance.now();
      sweepStone(room, shot);
    }
    const own = sweptAt && room.state.players.get(room.sessionId)!.id;
    if (own && room.state.brushes.some(({ id, effort }) => id === own && effort > 0)) {
      tally.answers.push(performance.now() - sweptAt!);
      sweptAt = undefined;
    }
    if (shot > seen.shot) {
      if (planned === seen.shot || computer) tally.throws++;
      const trail = `api/matches/${matchId}/ends/${seen.end}?from=${seen.shot}&room=${code}`;
      const asked = period ? get(new URL(trail, endpoint), (answer) => answer.resume()) : undefined;
      asked?.on("error", ({ message }) => tally.fault(message));
    }
    seen = { shot, end, sliding };

    if (phase === "over") {
      if (winner === team) tally.matches++;
      room.removeAllListeners();
      void room.leave();
      startBot(plan, tally, round + 1).catch((error: Error) => tally.fault(error.message));
    } else if (phase === "aiming" && turnTeam === team && shot > planned) {
      planned = shot;
      setTimeout(deliver, wait());
    }
  });
}
