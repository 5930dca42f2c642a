import { Client, type Room } from "@colyseus/sdk";
import { ROOM_NAME, seatOf, type Refusal, type ThrowMessage } from "../shared/protocol.ts";
import type { Call } from "../shared/record.ts";
import { counters } from "../shared/rules/scoring.ts";
import type { CurlingState } from "../shared/state.ts";
import type { Stone, Team } from "../shared/stones.ts";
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
  const weight = DRAW_WEIGHTS[Math.floor(random() * DRAW_WEIGHTS.length)]!;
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
}

/** Sits down and plays its turns. When a match ends it starts another, until the process stops. */
export async function startBot(plan: BotPlan, tally: Tally, round = 1): Promise<void> {
  const code = `${plan.table}-${round}`;
  const room: Room<unknown, CurlingState> = await new Client(plan.endpoint).joinOrCreate(
    ROOM_NAME,
    {
      code,
      name: `Bot ${plan.team}`,
      settings: { ends: plan.ends },
    },
  );
  room.reconnection.enabled = false;
  room.send("sit", { seat: seatOf(plan.team) });
  room.onMessage("refused", ({ message }: Refusal) => tally.fault(`refused: ${message}`));
  room.onLeave((closeCode) => tally.fault(`lost the room (${closeCode})`));

  let planned = -1;
  let finished = -1;
  let sentAt: number | undefined;

  function deliver(): void {
    const stones = room.state.stones.toJSON() as Stone[];
    const message: ThrowMessage = { shot: planned, ...chooseCall(stones, plan.team, Math.random) };
    sentAt = performance.now();
    room.send("throw", message);
  }

  room.onStateChange(({ phase, shot, turnTeam, winner }) => {
    if (sentAt !== undefined && phase === "sliding") {
      tally.delays.push(performance.now() - sentAt);
      sentAt = undefined;
    }
    if (shot > planned && finished < planned) {
      finished = planned;
      tally.throws++;
    }
    if (phase === "over") {
      if (winner === plan.team) tally.matches++;
      room.removeAllListeners();
      void room.leave();
      startBot(plan, tally, round + 1).catch((error: Error) => tally.fault(error.message));
    } else if (phase === "aiming" && turnTeam === plan.team && shot > planned) {
      planned = shot;
      setTimeout(deliver, plan.think * (0.5 + Math.random()));
    }
  });
}
