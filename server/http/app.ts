import { matchMaker } from "@colyseus/core";
import cors from "cors";
import express, { type Express, type RequestHandler } from "express";
import { Refused } from "../../shared/problems.ts";
import { startMetrics } from "../process/metrics.ts";
import type { Services } from "../services.ts";
import { accountRoutes } from "./account.ts";
import { carryRoutes } from "./carry.ts";
import { clubRoutes } from "./club.ts";
import { dailyRoutes } from "./daily.ts";
import { answerError } from "./errors.ts";
import { followingRoutes } from "./event-following.ts";
import { eventRoutes } from "./events.ts";
import { alwaysAsk, securityHeaders } from "./headers.ts";
import { matchRoutes } from "./matches.ts";
import { matchmakeRoutes } from "./matchmake.ts";
import { adminOnly, monitorRoutes } from "./monitor.ts";
import { lostPage } from "./pages.ts";
import { practiceRoutes } from "./practice.ts";
import { previews } from "./preview.ts";
import { pushRoutes } from "./push.ts";
import { inTurn } from "./rate-limit.ts";

const notFound: RequestHandler = () => {
  throw new Refused({ code: "notFound" });
};

export function createApp(services: Services, pages: RequestHandler): Express {
  const { config, store } = services;
  const app = express().set("trust proxy", config.trustProxy).use(securityHeaders);

  app.get("/healthz", alwaysAsk, async (_request, response) => {
    if (matchMaker.state !== matchMaker.MatchMakerState.READY)
      throw new Refused({ code: "unhealthy", detail: "The server is stopping." });
    if (!(await store.database.healthy()))
      throw new Refused({ code: "unhealthy", detail: "The database cannot be written to." });
    if ((await services.cluster?.healthy()) === false)
      throw new Refused({ code: "unhealthy", detail: "Redis cannot be reached." });
    response.json({ ok: true });
  });
  app.use("/api/events", followingRoutes(services));
  app.use(inTurn(services.shares));
  // The Colyseus SDK always sends credentials, so a page on another site needs its origin echoed.
  app.use("/matchmake", cors({ origin: true, credentials: true }), matchmakeRoutes(services));
  app.use("/api/practice", cors(), practiceRoutes(services));
  app.use("/api/account", cors(), accountRoutes(services));
  app.use("/api/events", cors(), alwaysAsk, eventRoutes(services));
  app.use("/api/push", cors(), alwaysAsk, pushRoutes(services));
  app.use("/api/carry", carryRoutes(services));
  app.use("/api/daily", cors(), alwaysAsk, dailyRoutes);
  app.use("/api", cors(), alwaysAsk, matchRoutes(services), clubRoutes(services), notFound);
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
