import { matchMaker } from "@colyseus/core";
import cors from "cors";
import express, { type Express, type RequestHandler } from "express";
import { Refused } from "../shared/problems.ts";
import { BUILD } from "../shared/protocol/pages.ts";
import { answerError } from "./http/errors.ts";
import { alwaysAsk, securityHeaders } from "./http/headers.ts";
import { adminOnly, monitorRoutes } from "./http/monitor.ts";
import { inTurn } from "./http/rate-limit.ts";
import { lostPage, type Pages } from "./pages/pages.ts";
import { previews } from "./pages/preview.ts";
import { startMetrics } from "./process/metrics.ts";
import type { RoomOptions } from "./room/load.ts";
import { matchmakeRoutes } from "./room/matchmake.ts";

const notFound: RequestHandler = () => {
  throw new Refused({ code: "notFound" });
};

export function createApp({ services, features }: RoomOptions, pages: Pages): Express {
  const { config, store } = services;
  const app = express().set("trust proxy", config.trustProxy).use(securityHeaders);
  // This header tells a page that was opened before an upgrade to reload.
  if (pages.build)
    app.use((_, response, next) => (response.set(BUILD.header, pages.build), next()));

  app.get("/healthz", alwaysAsk, async (_request, response) => {
    if (matchMaker.state !== matchMaker.MatchMakerState.READY)
      throw new Refused({ code: "unhealthy", detail: "The server is stopping." });
    if (!(await store.database.healthy()))
      throw new Refused({ code: "unhealthy", detail: "The database cannot be written to." });
    if ((await services.cluster?.healthy()) === false)
      throw new Refused({ code: "unhealthy", detail: "Redis cannot be reached." });
    response.json({ ok: true });
  });
  app.use(
    "/api",
    features.flatMap((feature) => feature.unguardedRoutes ?? []),
  );
  app.use(inTurn(services.shares));
  // The Colyseus SDK always sends credentials, so a page on another site needs its origin echoed.
  app.use(
    "/matchmake",
    cors({ origin: true, credentials: true }),
    matchmakeRoutes({ services, features }),
  );
  app.use(
    "/api",
    cors(),
    alwaysAsk,
    features.flatMap(({ routes }) => routes ?? []),
    notFound,
  );
  if (config.monitorPassword) {
    const admin = adminOnly(config, config.monitorPassword);
    const metrics = startMetrics(services.load, matchMaker.stats.local, services.computerPool);
    app.use("/monitor", admin, monitorRoutes);
    app.use("/metrics", admin).get("/metrics", async (_request, response) => {
      response.type(metrics.contentType).send(await metrics.metrics());
    });
  }
  app.get("/", previews(services));
  app.use(pages, lostPage, notFound, answerError);
  return app;
}
