import cors from "cors";
import express, { type Express, type RequestHandler } from "express";
import type { Config } from "../config.ts";
import type { LiveMatch } from "../room/CurlingRoom.ts";
import { answerError, HttpError } from "./errors.ts";
import { matchRoutes } from "./matches.ts";
import { matchmakeRoutes } from "./matchmake.ts";
import { monitorRoutes } from "./monitor.ts";

const notFound: RequestHandler = () => {
  throw new HttpError(404, "There is nothing at this address.");
};

export function createApp(
  config: Config,
  matches: ReadonlyMap<string, LiveMatch>,
  pages: RequestHandler,
): Express {
  const app = express().disable("x-powered-by");

  app.get("/healthz", (_request, response) => void response.json({ ok: true }));
  // The Colyseus SDK always sends credentials, so a page on another site needs its origin echoed.
  app.use("/matchmake", cors({ origin: true, credentials: true }), matchmakeRoutes());
  app.use("/api", cors(), matchRoutes(matches), notFound);
  app.use("/monitor", config.monitorPassword ? monitorRoutes(config.monitorPassword) : notFound);
  app.use(pages, notFound, answerError);
  return app;
}
