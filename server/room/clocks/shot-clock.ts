import { type Team, TEAMS } from "../../../shared/curling/stones.ts";
import type { Match } from "../../../shared/match/match.ts";
import { choicesOf } from "../../../shared/match/objections.ts";
import { THINKING } from "../../../shared/match/options.ts";
import { followsResult } from "../../../shared/match/pace.ts";
import { computerPlays, iceOf, isTimed } from "../../../shared/match/settings.ts";
import { turnOf } from "../../../shared/match/waiting.ts";
import { clamp, round } from "../../../shared/math.ts";
import type { RoomView } from "../../../shared/protocol/room-view.ts";
import { playsFor, seatOf } from "../../../shared/protocol/room.ts";
import type { HostedMatch } from "../hosted-match.ts";
import type { RoomPart } from "../parts.ts";

/** In ms of the wall clock, whatever the time scale. */
const TIMING = {
  /** Time to look at an end's result, before the next turn's time begins to count. */
  look: 6000,
  /** Time for the team on turn to find the room again after a restart. */
  comeBack: 15_000,
} as const;

/** The thinking time that a team had before this turn, in seconds. */
const banked = ({ settings, thought }: Match, team: Team): number =>
  60 * settings.thinking! - (thought?.[team] ?? 0);

interface Turn {
  readonly key: string;
  readonly shot: number;
  /** When the turn's time begins to count. */
  readonly from: number;
  /** The seconds that the turn had used when the clock last stopped. */
  readonly spent: number;
  readonly stopped?: boolean;
}

/**
 * Runs the shot clock and the thinking time. When a team's time runs out, it throws that team's current call,
 * or takes the default decision.
 */
export class ShotClock implements RoomPart {
  private timeLeft: number | undefined;
  private readonly loadedAt = performance.now();
  private started = "";
  private turn: Turn | undefined;
  private timer: NodeJS.Timeout | undefined;
  private moving = false;

  constructor(private readonly room: HostedMatch) {
    room.live.stopwatch = () =>
      room.live.match.settings.thinking ? round(this.used, 1) : undefined;
  }

  show(): Partial<RoomView> {
    const { match } = this.room.live;
    const left = (team: Team): number =>
      Math.max(0, Math.ceil(banked(match, team) - (team === match.turnTeam ? this.used : 0)));
    return {
      timeLeft: this.timeLeft,
      thinkingLeft: match.settings.thinking ? TEAMS.map(left) : [],
    };
  }

  update(): void {
    const { match } = this.room.live;
    const { clock, thinking } = match.settings;
    clearTimeout(this.timer);
    if (!isTimed(match.settings) || !this.runs(match)) {
      this.turn &&= { ...this.turn, spent: this.used, stopped: true };
      this.timeLeft = undefined;
      return;
    }

    const now = performance.now();
    const { key } = this;
    if (key !== this.turn?.key || this.turn.stopped) {
      const look = followsResult(match) && match.shot !== this.turn?.shot ? TIMING.look : 0;
      this.turn = { key, shot: match.shot, from: now + look, spent: this.used };
    }
    const bank = thinking
      ? Math.max(THINKING.overtime, banked(match, match.turnTeam) - this.turn.spent)
      : Infinity;
    const allowed = Math.min(clock || Infinity, bank);
    const comingBack = match.lastShot && !this.room.seats.hasSomeone(match.turnTeam);
    const due = this.turn.from + 1000 * allowed;
    const left = Math.max(due, comingBack ? this.loadedAt + TIMING.comeBack : 0) - now;
    const seconds = Math.ceil(clamp(left / 1000, 0, allowed));
    this.timeLeft = clock || seconds <= THINKING.overtime ? seconds : undefined;
    if (left <= 0) void this.playFor(match);
    // This timer also retries a move that was refused.
    this.timer = setTimeout(() => this.room.update(), left > 0 ? (left % 1000) + 1 : 1000);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  /** The seconds used so far by the current turn. */
  private get used(): number {
    const { turn } = this;
    if (turn?.key !== this.key) return 0;
    return turn.spent + (turn.stopped ? 0 : Math.max(0, performance.now() - turn.from) / 1000);
  }

  private get key(): string {
    const { match, id } = this.room.live;
    return `${id} ${turnOf(match)} ${match.settings.clock} ${match.settings.thinking}`;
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
    // A call with no `by` is only left over from a page's last turn, so the default is thrown.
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
