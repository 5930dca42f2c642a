import type { Stone } from "../../../shared/curling/stones.ts";
import { headerFrom } from "../../../shared/engine/header.ts";
import { CLASSIC_CONDITIONS } from "../../../shared/ice/conditions.ts";
import type { ActionOf } from "../../../shared/match/actions.ts";
import { type Layout, practiceOpening } from "../../../shared/match/practice.ts";
import { type Timeline, timelineOf } from "../../../shared/record/timeline.ts";
import { PAGE_ORIGIN, PageMatch } from "../../connection/page-match.ts";
import type { Swept } from "../../sheet/input.ts";

const THROWER = { id: 1, name: "", seat: "both" } as const;

/** Effort goes in so many steps, as in a room. */
const EFFORT_STEPS = 4;

/**
 * One practice stone, thrown by the engine of a match. If it can be swept, it is played as it is
 * watched. If not, it is played at once, so that the verdict is known before the stone is shown.
 */
export class PracticeThrow {
  /** With the stone at rest. */
  readonly played: Promise<Timeline>;
  private readonly page: PageMatch;
  private effort = 0;

  constructor(layout: Layout, thrown: ActionOf<"throw">) {
    const opening = practiceOpening(layout);
    // Unknown ice that a link gives no figures for runs as the guide draws it.
    const conditions =
      layout.ice === "unknown" ? (layout.conditions ?? CLASSIC_CONDITIONS) : undefined;
    const header = headerFrom(PAGE_ORIGIN, opening.settings, { ...opening, conditions });
    let finish: (timeline: Timeline) => void;
    this.played = new Promise((resolve) => (finish = resolve));
    this.page = new PageMatch(
      { ...header, actions: [thrown] },
      layout.sweeping ? 1 : Infinity,
      () => {
        if (this.page.live.match.phase !== "sliding") finish(timelineOf(this.page.record));
      },
    );
    this.page.live.resume();
  }

  sweep(effort: number): void {
    this.effort = effort;
    this.page.live.sweep(THROWER, {
      shot: 0,
      effort: Math.round(EFFORT_STEPS * effort) / EFFORT_STEPS,
    });
  }

  stonesAt(): readonly Stone[] {
    this.page.tick?.();
    return this.page.live.frame!.stones;
  }

  sweptNow(): Swept {
    const { frame, match } = this.page.live;
    const breath = frame!.brushes[0]?.breath ?? 1;
    const own = { ...THROWER, team: match.lastShot!.team, effort: this.effort, breath, own: true };
    return { brushes: [own], stopsAt: frame!.stopsAt };
  }
}
