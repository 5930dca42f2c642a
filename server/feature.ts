import type { RequestHandler, Router } from "express";
import type { Found, Kind, Recovered } from "../shared/protocol/club.ts";
import type { HostedMatch } from "./room/hosted-match.ts";

/** One kind of thing, as the host's page finds and changes it. An act is asked for only if `Found.acts` has it. */
export interface Moderated {
  /** By its id, or whatever else its own page's address has. */
  get(given: string): Promise<Found | undefined>;
  /** All that can be found by name. */
  all(): AsyncIterable<Found>;
  /** `part` is one of its teams. */
  rename(id: string, name: string, part?: string): Promise<void>;
  remove(id: string): Promise<void>;
  recover?(id: string): Promise<Recovered>;
  /** Sends away whoever is using it, once it has been banned. */
  shut?(id: string): Promise<void>;
}

/** What a feature adds to the server. `features.ts` lists them. */
export interface Feature {
  /** Under `/api`. Any site may call them, and each address takes its turn. */
  readonly routes?: Router;
  /** Under `/api` too, but ahead of those guards, so they need their own. */
  readonly unguardedRoutes?: Router;
  /** Sees each request to join. What it puts in `response.locals.known` reaches the room in `Arriving`. */
  readonly beforeJoin?: RequestHandler;
  /** Adds its parts to a room that is being loaded. */
  inRoom?(room: HostedMatch): unknown;
  readonly moderated?: Partial<Record<Kind, Moderated>>;
  /** Deletes what has expired. A played match is kept for `keptMs`. */
  tidy?(keptMs: number): Promise<void>;
  /** Once the server is listening, before its rooms are closed, and after. */
  start?(): void;
  stop?(): void;
  close?(): Promise<void>;
}
