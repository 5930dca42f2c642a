import type { RequestHandler, Router } from "express";
import type { HostedMatch } from "./room/hosted-match.ts";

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
  /** Deletes what has expired. A played match is kept for `keptMs`. */
  tidy?(keptMs: number): Promise<void>;
  /** Once the server is listening, before its rooms are closed, and after. */
  start?(): void;
  stop?(): void;
  close?(): Promise<void>;
}
