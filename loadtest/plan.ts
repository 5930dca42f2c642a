import type { Tally } from "./tally.ts";

export interface LoadPlan {
  /** Without one, a server is started on loopback for the run. */
  readonly endpoint: string | undefined;
  readonly numClients: number;
  readonly seconds: number;
  readonly ends: number;
  /** Before each throw, on average, in ms. */
  readonly think: number;
  readonly period?: number;
  /** Each bot sits on both teams, and both sweep every stone. */
  readonly sweeping?: boolean;
  /** Each bot has a match of its own, against Beginner. */
  readonly computer?: boolean;
  /** Before the counting starts, in seconds. */
  readonly warmUp?: number;
  /** The bots play for these teams, until the event or the `seconds` are over. */
  readonly event?: { readonly id: string; readonly teams: readonly string[] };
}

export interface Report {
  readonly summary: string;
  readonly passed: boolean;
  readonly tally?: Pick<Tally, "bots" | "throws" | "matches" | "bytes" | "delays" | "answers"> & {
    readonly faults: string[];
  };
}
