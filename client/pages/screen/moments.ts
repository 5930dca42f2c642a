import { signal } from "@preact/signals";
import type { Highlight } from "../../../shared/analysis/feats.ts";
import { SYSTEM_CLOCK } from "../../../shared/clock.ts";
import type { Team } from "../../../shared/curling/stones.ts";
import { recordFrom } from "../../common/replay/files.ts";
import { Replay } from "../../common/replay/replay.ts";
import { ask } from "../../device/api.ts";
import { nameOf } from "../../sheet/match-state.ts";
import { throwerName } from "../../sheet/words/status.ts";
import { text } from "../../strings/text.ts";
import { Notices } from "../../ui/notices.ts";

/** The most moments that can wait for a replay. Beyond that, the oldest are dropped. */
const MOST_WAITING = 6;
/** In ms: how long the stopped stones stay on show, and then the standings before the next replay. */
const TIMING = { hold: 3000, rest: 6000 } as const;

interface Moment {
  readonly matchId: string;
  readonly highlight: Highlight;
  /** The sheet. */
  readonly place?: string;
}

export interface OnShow {
  readonly replay: Replay;
  readonly team: Team;
  readonly title: string;
  readonly byline: string;
}

/** Replays big moments, one after another. */
export class Moments {
  readonly onShow = signal<OnShow | undefined>(undefined);
  private waiting: Moment[] = [];
  private working = false;

  add(moment: Moment): void {
    this.waiting = [...this.waiting, moment].slice(-MOST_WAITING);
    if (!this.working) void this.work();
  }

  private async work(): Promise<void> {
    this.working = true;
    for (let moment; (moment = this.waiting.shift());) {
      // A moment that cannot be fetched is skipped, since it would be old news by the time that it came.
      await this.show(moment).catch(() => {});
      this.onShow.value = undefined;
      await SYSTEM_CLOCK.sleep(TIMING.rest);
    }
    this.working = false;
  }

  private async show({ matchId, highlight, place }: Moment): Promise<void> {
    const { shot, feat, scored } = highlight;
    const replay = new Replay(recordFrom(await ask(`matches/${matchId}`)), "server", new Notices());
    replay.show(shot + 1);
    const team = feat ? highlight.team : scored!.team;
    const title = feat ? text.cheers.feats[feat] : text.cheers.end(scored!);
    const { state } = replay.view.peek();
    const by = feat && throwerName({ state }, replay.timeline.moments[shot]!.sliding.lastShot!);
    const byline = [...new Set([by, nameOf(state, team), place])].filter(Boolean).join(" · ");
    this.onShow.value = { replay, team, title, byline };
    while (replay.cursor.peek().sliding) await SYSTEM_CLOCK.sleep(200);
    await SYSTEM_CLOCK.sleep(TIMING.hold);
  }
}
