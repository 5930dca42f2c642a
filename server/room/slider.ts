import type { Outcome, Path } from "../../shared/curling/outcome.ts";
import type { Match } from "../../shared/match/match.ts";
import { LiveThrow } from "../match/throw-runner.ts";
import { throwsPlayed } from "../process/metrics.ts";
import type { Services } from "../services.ts";
import { motionPublisher } from "./publish.ts";
import type { Rink } from "./rink.ts";

/**
 * Just under five ticks, which gives 24 Hz. Sending is the dearest part of a throw, and with a frame
 * of its own for each contact, what a page draws between frames is off by under a millimetre.
 */
const FRAME_MS = 38;

/** Plays throws out on the room's tick, and sends their frames. */
export class Slider {
  private live: LiveThrow | undefined;

  constructor(
    private readonly rink: Rink,
    private readonly services: Services,
  ) {}

  /** So far, of the throw under way. */
  paths(): Path[] | undefined {
    return this.live?.slide.paths();
  }

  /** `onRest` is told the outcome, and when it came about, in ms from release. */
  start(match: Match, onRest: (outcome: Outcome, clock: number) => void): void {
    const { rink } = this;
    const live = (this.live = new LiveThrow(match, this.services.config.timeScale));
    this.services.load.slides++;
    const releasedAt = performance.now();
    const publish = motionPublisher(rink.state, live);
    let sentAt = 0;
    const sendFrame = (): void => {
      publish();
      rink.sendFrame();
    };

    sendFrame();
    rink.startTicking(() => {
      const elapsed = performance.now() - releasedAt;
      while (live.runUntil(elapsed)) sendFrame();
      if (!live.slide.moving) {
        const outcome = live.slide.outcome();
        this.stop();
        throwsPlayed.inc();
        onRest(outcome, Math.round(live.clock));
      } else if (elapsed - sentAt >= FRAME_MS) {
        sentAt = elapsed;
        sendFrame();
      }
    });
  }

  stop(): void {
    if (!this.live) return;
    this.services.load.slides--;
    this.rink.idle();
    this.live.slide.free();
    this.live = undefined;
  }
}
