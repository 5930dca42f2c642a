import type { CurlingState } from "../../shared/state.ts";

/** What play needs from its room. */
export interface Rink {
  readonly state: CurlingState;
  /** Whether anyone is connected. */
  readonly attended: boolean;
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
