import { signal } from "@preact/signals";
import { lineCrossed } from "../../shared/curling/sheet.ts";
import { sameStone, TEAMS, type Stone } from "../../shared/curling/stones.ts";
import { rulesOf, shareOf } from "../../shared/match/rule-sets.ts";
import { pointsOf, totals } from "../../shared/match/scoring.ts";
import type { EndRecord } from "../../shared/record/timeline.ts";
import { ask } from "../device/api.ts";
import { PathPlayer } from "../sheet/path-player.ts";
import { endBegun, teamOf, thrownIn, type Snapshot } from "./snapshot.ts";

interface Showing {
  /** The room's state, turned back to that throw. */
  readonly state: Snapshot;
  readonly player: PathPlayer;
  readonly since: number;
}

/** The latest throw once more, on this device alone. */
export class SeeAgain {
  readonly showing = signal<Showing | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private asked = 0;

  async play(state: Snapshot): Promise<void> {
    const asked = ++this.asked;
    // A match can also stop between ends, or before an end's first stone.
    const end = endBegun(state) ? state.end : state.scoreboard.length;
    const record = await ask<EndRecord>(
      `matches/${state.matchId}/ends/${end}?from=${state.shot - 1}`,
    );
    const [shot] = record.shots;
    if (asked !== this.asked || !shot || shot.moving) return;

    const unmoved = record.stones.filter(
      (stone) => !shot.paths.some((path) => sameStone(path, stone)),
    );
    const out = [...shot.out, ...(shot.violation?.after ?? [])].filter((stone) =>
      lineCrossed(stone),
    );
    const player = new PathPlayer(unmoved, { paths: shot.paths, out }, "brisk");
    const lastShot = { ...shot, out: [], violation: undefined };
    this.stop();
    const thrown =
      state.lastEnd && end === state.scoreboard.length
        ? 2 * rulesOf(state).stones
        : thrownIn(state);
    const scoreboard = state.scoreboard.slice(0, end - 1);
    const teams = TEAMS.map((team) => ({
      ...teamOf(state, team),
      total: pointsOf(totals(scoreboard), team),
      stonesRemaining: rulesOf(state).stones - shareOf(thrown, team === record.hammer),
    }));
    const then = {
      end,
      shot: shot.shot,
      hammer: record.hammer,
      turnTeam: shot.team,
      scoreboard,
      teams,
    };
    this.showing.value = {
      state: { ...state, ...then, phase: "sliding", winner: 0, lastShot, aim: undefined },
      player,
      since: performance.now(),
    };
    this.timer = setTimeout(() => this.stop(), player.duration);
  }

  stonesNow(): readonly Stone[] | undefined {
    const showing = this.showing.peek();
    return showing?.player.stonesAt(performance.now() - showing.since);
  }

  stop(): void {
    this.asked++;
    clearTimeout(this.timer);
    this.showing.value = undefined;
  }
}
