import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_NAME } from "../../shared/curling/names.ts";
import type { Match } from "../../shared/match/match.ts";
import { computerPlays } from "../../shared/match/settings.ts";
import { Refused } from "../../shared/problems.ts";
import type { Messages } from "../../shared/protocol/messages.ts";
import { planChoice, type Plan } from "../computer/skip.ts";
import type { Move, Player } from "../match/moves.ts";
import type { Services } from "../services.ts";
import { publishAim } from "./publish.ts";
import type { Rink } from "./rink.ts";

/** In ms, before the time scale. */
const TIMING = {
  /** For people to see where the last stone stopped, or to read the result of an end. */
  glance: 700,
  newEnd: 5000,
  showAim: 1700,
} as const;
const RETRY_MS = 2000;

const PLAYER: Player = { name: DEFAULT_NAME.computer, seat: "computer" };

interface Door {
  readonly match: Match;
  move<Type extends Move>(type: Type, player: Player, message: Messages[Type]): Promise<void>;
}

/** Plays the computer's turns, through the same door as people do, while anyone is there. */
export class ComputerPlayer {
  private busy = false;

  constructor(
    private readonly rink: Rink,
    private readonly play: Door,
    private readonly services: Services,
  ) {}

  /** To be called whenever it may have become the computer's turn. */
  nudge(): void {
    if (this.busy || !this.due) return;
    this.busy = true;
    this.takeTurn()
      .catch((error: unknown) =>
        error instanceof Refused ? sleep(RETRY_MS) : this.rink.reload(error),
      )
      .finally(() => {
        this.busy = false;
        this.nudge();
      });
  }

  private get due(): boolean {
    const { phase, settings, turnTeam } = this.play.match;
    return (
      (phase === "aiming" || phase === "deciding") &&
      computerPlays(settings, turnTeam) &&
      this.rink.attended
    );
  }

  private async takeTurn(): Promise<void> {
    const { match } = this.play;
    const { shot } = match;
    const { state } = this.rink;
    const { matchId } = state;
    const overtaken = (): boolean =>
      !this.due || state.matchId !== matchId || !sameTurn(this.play.match, match);
    const glance = this.pause(match.thrown === 0 && match.lastEnd ? TIMING.newEnd : TIMING.glance);

    if (match.phase === "deciding") {
      await Promise.all([glance, this.pause(TIMING.showAim)]);
      if (!overtaken())
        await this.play.move("decide", PLAYER, { matchId, shot, choice: planChoice(match) });
      return;
    }

    const [plan] = await Promise.all([this.think(match, matchId), glance]);
    if (overtaken()) return;
    publishAim(state, 0, plan, plan.intent);
    this.rink.announce();
    await this.pause(TIMING.showAim);
    if (!overtaken()) await this.play.move("throw", PLAYER, { matchId, shot, ...plan });
  }

  private think(match: Match, matchId: string): Promise<Plan> {
    const variety = parseInt(matchId.slice(0, 7), 16) + match.shot;
    return this.services.computerPool.plan({
      match,
      level: match.settings.computer!.level,
      variety,
    });
  }

  private pause(ms: number): Promise<void> {
    return sleep(ms / this.services.config.timeScale);
  }
}

const sameTurn = (a: Match, b: Match): boolean =>
  a.shot === b.shot && a.phase === b.phase && a.settings === b.settings;
