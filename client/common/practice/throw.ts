/** One practice stone, thrown by the engine of a match. */
import type { Remote } from "comlink";
import type { Outcome, Stone } from "../../../shared/curling/stones.ts";
import { headerFrom } from "../../../shared/engine/header.ts";
import { CLASSIC_CONDITIONS } from "../../../shared/ice/conditions.ts";
import type { Side } from "../../../shared/ice/sweeping.ts";
import type { ActionOf } from "../../../shared/match/actions.ts";
import { type Layout, practiceOpening } from "../../../shared/match/practice.ts";
import type { MatchRecord } from "../../../shared/record/record.ts";
import { extend, type Timeline, timelineOf } from "../../../shared/record/timeline.ts";
import { soonest, startEngine } from "../../connection/engine.ts";
import { LocalConnection } from "../../connection/local.ts";
import { OwnBrush } from "../../connection/own-brush.ts";
import { Playback } from "../../connection/playback.ts";
import type { Snapshot } from "../../connection/snapshot.ts";
import { ask } from "../../device/api.ts";
import type { Engine } from "../../engine/engine.ts";
import { DEVICE_ORIGIN } from "../../engine/origin.ts";
import type { Swept } from "../../sheet/input.ts";

function recordFor(layout: Layout, thrown: ActionOf<"throw">): MatchRecord {
  const opening = practiceOpening(layout);
  // Unknown ice that a link gives no figures for runs as the guide draws it.
  const conditions =
    layout.ice === "unknown" ? (layout.conditions ?? CLASSIC_CONDITIONS) : undefined;
  return {
    ...headerFrom(DEVICE_ORIGIN, opening.settings, { ...opening, conditions }),
    actions: [thrown],
  };
}

/** A stone that is played as it is watched, so that it can be swept. */
export class LiveStone {
  /** Resolves to the timeline with the stone at rest, once the stone has been shown stopping. */
  readonly played: Promise<Timeline>;
  private readonly playback = new Playback();
  private readonly connection: LocalConnection;
  private readonly brush = new OwnBrush((message) => this.connection.send("sweep", message));
  /** The last state that was shown with the stone moving. */
  private shown: { readonly state: Snapshot; readonly stones: readonly Stone[] } | undefined;

  constructor(engine: Remote<Engine>, record: MatchRecord, timeScale = 1) {
    let atRest: () => void;
    const rested = new Promise<void>((resolve) => (atRest = resolve));
    this.connection = new LocalConnection(
      Promise.resolve({ engine, record, options: { timeScale } }),
      {
        onState: (state) => {
          const wait = this.playback.push(state, performance.now()) - performance.now();
          if (state.phase !== "sliding") setTimeout(atRest, timeScale === 1 ? wait : 0);
        },
        onRefusal() {},
      },
    );
    this.played = rested
      .then(() => this.connection.record())
      .then(timelineOf)
      .finally(() => this.connection.close());
  }

  sweep(effort: number, side?: Side): void {
    if (this.shown) this.brush.sweep(this.shown.state, effort, side);
  }

  stonesAt(): readonly Stone[] {
    const now = performance.now();
    const state = this.playback.stateAt(now);
    if (state?.phase === "sliding") this.shown = { state, stones: this.playback.stonesAt(now) };
    return this.shown?.stones ?? [];
  }

  sweptNow(): Swept | undefined {
    return this.shown && this.brush.among(this.shown.state);
  }
}

/** Throws `Failed`. */
export async function throwLive(layout: Layout, thrown: ActionOf<"throw">): Promise<LiveStone> {
  return new LiveStone((await startEngine()).engine, recordFor(layout, thrown));
}

/** Throws a stone that nobody can sweep, so that the verdict is known before it is shown. Throws `Failed`. */
export function throwAtOnce(layout: Layout, thrown: ActionOf<"throw">): Promise<Timeline> {
  const record = recordFor(layout, thrown);
  return soonest(
    (engine) => new LiveStone(engine, record, Infinity).played,
    async () => {
      const { call, miss } = thrown;
      const outcome = await ask<Outcome>("practice/throw", { ...layout, call, miss });
      return extend(timelineOf(record), { type: "rest", outcome });
    },
  );
}
