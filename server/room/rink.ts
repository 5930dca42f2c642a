import type { CurlingState } from "../../shared/protocol/state.ts";

/** What a room's parts need from it. */
export interface Rink {
  readonly state: CurlingState;
  /** Whether anyone is connected. */
  readonly attended: boolean;
  /** The room's clock, in ms. */
  readonly now: number;
  /** Is told after each change to the match, before it is sent. */
  matchChanged(): void;
  peopleChanged(): void;
  /** Calls `tick` 120 times a second. */
  startTicking(tick: () => void): void;
  idle(): void;
  sendFrame(): void;
  /** Sends a change to the match. */
  announce(): void;
  /** Sends a small change, along with any that follow at once. */
  announceSoon(): void;
  /** Closes the room, so that its devices come back to what the store holds. */
  reload(cause: unknown): void;
}
