import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import type { Call } from "../../shared/curling/calls.ts";
import type { Stone, Team } from "../../shared/curling/stones.ts";
import { SIDES } from "../../shared/ice/sweeping.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { ROOM_NAME, seatOf } from "../../shared/protocol/room.ts";
import type { CurlingState } from "../../shared/protocol/state.ts";
import { pick } from "../../shared/random.ts";
import { chooseCall } from "../bot.ts";
import type { Ledger } from "./ledger.ts";

/** The chance of each, for every throw. */
const MISCHIEF = { drop: 0.12, double: 0.25, stale: 0.25 } as const;
/** In ms. */
const TIMING = { think: 150, rejoin: 100, join: 3000, sweep: 70 } as const;

export type Counts = Record<keyof typeof MISCHIEF | "refused" | "resumed", number>;

/** Plays one side of a match over a bad connection, until `stop`. */
export class UnrulyBot {
  private readonly sent: Messages["throw"][] = [];
  private room: Room<unknown, CurlingState> | undefined;
  private stopped = false;
  private seated = false;

  constructor(
    private readonly ledger: Ledger,
    private readonly team: Team,
    private readonly random: () => number,
    private readonly counts: Counts,
    /** Its team's in an event, or its rink's key. */
    private readonly pass?: string,
  ) {}

  async play(endpoint: string): Promise<void> {
    const { code } = this.ledger;
    const options = {
      code,
      device: `chaos-${code}-team-${this.team}`,
      settings: this.ledger.settings,
      pass: this.pass,
    };
    while (!this.stopped) {
      const joining = new Client(endpoint).joinOrCreate<CurlingState>(ROOM_NAME, options);
      // A server that dies in mid-handshake leaves the SDK waiting for ever.
      this.room =
        (await Promise.race([joining, sleep(TIMING.join)]).catch(() => undefined)) ?? undefined;
      if (this.room && !this.stopped) await this.visit(this.room);
      await sleep(TIMING.rejoin * (1 + this.random()));
    }
    this.room?.connection.close();
  }

  stop(): void {
    this.stopped = true;
    this.room?.connection.close();
  }

  private visit(room: Room<unknown, CurlingState>): Promise<unknown> {
    const { ledger, team, counts } = this;
    let planned = -1;
    room.reconnection.enabled = false;
    room.onMessage("refused", () => counts.refused++);
    room.onStateChange(({ matchId, phase, shot, turnTeam, lastShot, stones, players }) => {
      ledger.sawMatch(matchId);
      this.seated ||= players.get(room.sessionId)?.seat === seatOf(team);
      if (lastShot)
        ledger.sawThrow(phase === "sliding" ? shot : shot - 1, lastShot.call.toJSON() as Call);
      if (lastShot && phase !== "sliding") ledger.sawRest(shot - 1, stones.toJSON() as Stone[]);
      if (phase === "over") this.stop();
      if (phase !== "aiming" || turnTeam !== team || shot <= planned) return;
      planned = shot;
      const message = { shot, ...chooseCall(stones.toJSON() as Stone[], team, this.random) };
      setTimeout(() => this.deliver(room, message), TIMING.think * this.random());
    });
    // It is added last, since the SDK passes over the listener after one that removes itself.
    room.onStateChange.once(({ phase, players }) => {
      if (phase === "sliding") counts.resumed++;
      if (!this.seated && !this.pass) room.send("sit", { seat: seatOf(team) });
      else if (players.get(room.sessionId)?.seat !== seatOf(team)) ledger.fault("a seat was lost");
      // As a client with a queue does.
      if (this.sent.length > 0) room.send("throw", this.sent.at(-1));
    });
    // Also a stone that it has already seen stop, which must then stay where it was.
    const sweeping = setInterval(() => {
      const { phase, shot, settings } = room.state;
      if (phase === "sliding" && settings.sweeping && this.seated && room.connection.isOpen)
        room.send("sweep", {
          shot,
          effort: Math.round(4 * this.random() ** 2) / 4,
          side: pick(this.random, SIDES),
        });
    }, TIMING.sweep);
    return new Promise((resolve) => room.onLeave(resolve)).finally(() => clearInterval(sweeping));
  }

  private deliver(room: Room, message: Messages["throw"]): void {
    if (!room.connection.isOpen) return;
    const old = this.sent[Math.floor(this.random() * this.sent.length)];
    if (old && this.does("stale")) room.send("throw", old);
    room.send("throw", message);
    this.sent.push(message);
    if (this.does("double")) room.send("throw", message);
    if (this.does("drop")) setTimeout(() => room.connection.close(3000), 30 * this.random());
  }

  private does(mischief: keyof typeof MISCHIEF): boolean {
    const does = this.random() < MISCHIEF[mischief];
    if (does) this.counts[mischief]++;
    return does;
  }
}
