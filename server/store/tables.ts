/** The tables as they are today. Times are in ms since 1970. */
import type { Seat } from "../../shared/protocol.ts";

/** How far a match has come, which decides how long it is kept. */
export const STAGES = ["opened", "seated", "played"] as const;
export type Stage = (typeof STAGES)[number];

export interface Tables {
  schema_version: { version: number };
  matches: {
    id: string;
    code: string;
    /** Counts a room's matches from 1. The highest is the one that its link opens. */
    round: number;
    /** The record without its actions, as JSON. */
    header: string;
    stage: Stage;
    touched_at: number;
  };
  /** The primary key is what keeps two processes from both appending to a match. */
  actions: {
    match_id: string;
    seq: number;
    /** Who wrote the row, so that a write whose answer was lost can be sent again. */
    writer: string;
    body: string;
  };
  seats: {
    code: string;
    /** A hash of the device's secret. */
    device: string;
    member: number;
    name: string;
    seat: Seat;
    /** 0 if the player chose to leave, and so is not shown as away. */
    listed: number;
  };
  /** Written only to learn whether writing works. */
  probe: { id: number; filler: string };
}
