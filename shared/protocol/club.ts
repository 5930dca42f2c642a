/** The club that a server belongs to, and what the host's routes answer. */
import type { EventPhase } from "../bonspiel/draw.ts";
import type { Crest } from "../curling/crests.ts";

export const CLUB_LENGTHS = { name: 40, notice: 160, code: 40, report: 300 } as const;

/** What anyone may know. Text that the host has not given is empty. */
export interface ClubView {
  readonly name: string;
  readonly crest: Crest | "";
  readonly notice: string;
  /** There is a host's page, and so someone to read a report. */
  readonly hosted: boolean;
}

export const NO_CLUB: ClubView = { name: "", crest: "", notice: "", hosted: false };

/** What a host can look for, and a player report. */
export const KINDS = ["account", "room", "event", "rink", "lesson"] as const;
export type Kind = (typeof KINDS)[number];

/** To `recover` something replaces the secret that opens it. */
export type Act = "rename" | "recover" | "ban" | "remove";

export interface Found {
  readonly kind: Kind;
  readonly id: string;
  readonly name: string;
  /** The query of its own page. */
  readonly page: string;
  /** Its teams, which can be renamed if the item itself can. */
  readonly parts?: readonly { readonly id: string; readonly name: string }[];
  readonly people?: readonly string[];
  /** The phase, if the item is an event. */
  readonly phase?: EventPhase;
  readonly acts: readonly Act[];
  readonly banned?: boolean;
}

/** The way back in: a password, or the query of a secret link. */
export type Recovered = { readonly password: string } | { readonly link: string };

export interface Reported extends Found {
  /** How many addresses have reported it, and what the latest wrote. */
  readonly count: number;
  readonly notes: readonly string[];
}

export type Warning =
  | "databaseDown"
  | "nothingKept"
  | "backupFailed"
  | "diskLow"
  | "ownBackups"
  | "plainHttp"
  | "proxyUntrusted"
  | "noProxy"
  | "otherAddress"
  | "weakPassword"
  | "noLimits"
  | "timeScale"
  | "keptForGood";

export interface HostStatus {
  readonly club: ClubView & { readonly code: string };
  /** Rooms with someone in them, and how many are in those. Only the fullest are `listed`. */
  readonly playing: {
    readonly rooms: number;
    readonly people: number;
    readonly listed: readonly Found[];
  };
  /**
   * Null unless the database is an SQLite file. `at` is the latest backup's ISO time, and `failure` says
   * why a later one failed.
   */
  readonly backups: {
    readonly at: string | null;
    readonly folder: string;
    readonly failure?: string;
  } | null;
  readonly warnings: readonly Warning[];
  readonly reports: readonly Reported[];
}
