import { type Team, TEAMS } from "../../../shared/curling/stones.ts";
import type { Match } from "../../../shared/match/match.ts";
import { choicesOf } from "../../../shared/match/objections.ts";
import { followsResult } from "../../../shared/match/pace.ts";
import { computerPlays, iceOf } from "../../../shared/match/settings.ts";
import { turnOf } from "../../../shared/match/waiting.ts";
import type { RoomView } from "../../../shared/protocol/room-view.ts";
import { playsFor, seatOf } from "../../../shared/protocol/room.ts";
import type { HostedMatch } from "../hosted-match.ts";
import type { RoomPart } from "../parts.ts";

/** In ms of the wall clock, whatever the time scale. */
const TIMING = {
  /** For an end's result, before the next turn's time begins to count. */
  look: 6000,
  /** For the team on turn to find the room again, after a restart. */
  comeBack: 15_000,
} as const;

/** Throws the call as it stands, or takes the usual decision, for a team whose time runs out. */
export class ShotClock implements RoomPart {
  private timeLeft: number | undefined;
  private readonly loadedAt = performance.now();
  private started = "";
  private turn: { readonly key: string; readonly shot: number; readonly due: number } | undefined;
  private timer: NodeJS.Timeout | undefined;
  private moving = false;

  constructor(private readonly room: HostedMatch) {}

  show(): Partial<RoomView> {
    return { timeLeft: this.timeLeft };
  }

  update(): void {
    const { match, id } = this.room.live;
    const { clock = 0 } = match.settings;
    clearTimeout(this.timer);
    if (clock === 0 || !this.runs(match)) {
      this.turn &&= { ...this.turn, key: "" };
      this.timeLeft = undefined;
      return;
    }

    const now = performance.now();
    const key = `${id} ${turnOf(match)} ${clock}`;
    if (key !== this.turn?.key) {
      const look = followsResult(match) && match.shot !== this.turn?.shot ? TIMING.look : 0;
      this.turn = { key, shot: match.shot, due: now + look + 1000 * clock };
    }
    const comingBack = match.lastShot && !this.room.seats.hasSomeone(match.turnTeam);
    const left = Math.max(this.turn.due, comingBack ? this.loadedAt + TIMING.comeBack : 0) - now;
    this.timeLeft = Math.min(clock, Math.max(0, Math.ceil(left / 1000)));
    if (left <= 0) void this.playFor(match);
    // A move that is refused is tried again then, too.
    this.timer = setTimeout(() => this.room.update(), left > 0 ? (left % 1000) + 1 : 1000);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private runs(match: Match): boolean {
    const { live, seats, seating } = this.room;
    // Once play has begun, a team that has gone away still counts.
    const manned = (team: Team): boolean =>
      computerPlays(match.settings, team) ||
      seats.hasSomeone(team) ||
      (match.lastShot !== undefined && seats.members.some(({ seat }) => playsFor(seat, team)));
    if (this.started !== live.id && TEAMS.every(manned)) this.started = live.id;
    if (!turnOf(match) || computerPlays(match.settings, match.turnTeam)) return false;
    return (
      seating.clockRuns ??
      (this.started === live.id && TEAMS.some((team) => seats.hasSomeone(team)))
    );
  }

  private async playFor(match: Match): Promise<void> {
    if (this.moving) return;
    const { live } = this.room;
    const share = this.room.billing.play;
    const turn = { matchId: live.id, shot: match.shot };
    const mover = { name: "", seat: seatOf(match.turnTeam), timedOut: true } as const;
    const usual = { broom: iceOf(match).buttonBroom, weight: "7", curl: "cw" } as const;
    // A call by nobody is the one that a page has kept from its last turn.
    const { broom, weight, curl } = live.aim?.by ? live.aim : usual;
    const [choice] = choicesOf(match);
    this.moving = true;
    const move = choice
      ? (): Promise<void> => live.move("decide", mover, { ...turn, choice })
      : (): Promise<void> => live.move("throw", mover, { ...turn, broom, weight, curl });
    await share.thread.soon(async () => share.affordThrow(move)).catch(() => {});
    this.moving = false;
  }
}
