import type { CurlingState } from "../../shared/state.ts";

/** What play needs from its room. */
export interface Rink {
  readonly state: CurlingState;
  /** Calls `tick` 120 times a second. */
  startTicking(tick: () => void): void;
  idle(): void;
  sendFrame(): void;
  /** Sends a change to the match. */
  announce(): void;
  /** Closes the room, so that its devices come back to what the store holds. */
  reload(cause: unknown): void;
}
