import type { RequestHandler, Router } from "express";
import type { Found, Kind, Recovered } from "../shared/protocol/club.ts";
import type { HostedMatch } from "./room/hosted-match.ts";

/** One kind of thing, as the host's page finds and changes it. An act is asked for only if `Found.acts` has it. */
export interface Moderated {
  /** Finds a thing by its id, or by whatever else names it in its page's address. */
  get(given: string): Promise<Found | undefined>;
  /** All the things that can be found by name. */
  all(): AsyncIterable<Found>;
  /** Renames the thing or, given `part`, one of its teams. */
  rename(id: string, name: string, part?: string): Promise<void>;
  remove(id: string): Promise<void>;
  recover?(id: string): Promise<Recovered>;
  /** Sends away whoever is using the thing, once it has been banned. */
  shut?(id: string): Promise<void>;
}

/** What a feature adds to the server. `features.ts` lists them. */
export interface Feature {
  /** Routes under `/api`. Any site may call them, and each address takes its turn. */
  readonly routes?: Router;
  /** Routes under `/api` that come ahead of those guards, and so need their own. */
  readonly unguardedRoutes?: Router;
  /** Sees each request to join. What it puts in `response.locals.known` reaches the room in `Arriving`. */
  readonly beforeJoin?: RequestHandler;
  /** Adds its parts to a room that is being loaded. */
  inRoom?(room: HostedMatch): unknown;
  readonly moderated?: Partial<Record<Kind, Moderated>>;
  /** Deletes what has expired. A played match is kept for `keptMs`. */
  tidy?(keptMs: number): Promise<void>;
  /** `start` runs once the server is listening, `stop` before its rooms are closed, and `close` after. */
  start?(): void;
  stop?(): void;
  close?(): Promise<void>;
}
