import { pipeline } from "node:stream/promises";
import { matchMaker } from "@colyseus/core";
import { type Request, type Response, Router } from "express";
import { revealedConditions } from "../../shared/match/true-ice.ts";
import { malformed, Refused } from "../../shared/problems.ts";
import { MAX_IDS } from "../../shared/protocol/api.ts";
import { normaliseCode } from "../../shared/protocol/codes.ts";
import { matchViewOf, type Scoresheet } from "../../shared/protocol/match-view.ts";
import type { ReadRecord } from "../../shared/record/reader.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { shownOf } from "../../shared/record/shown.ts";
import { endOf, type EndRecord } from "../../shared/record/timeline.ts";
import { numberIn } from "../http/query.ts";
import { perAddress } from "../http/rate-limit.ts";
import { shortHashOf } from "../process/secrets.ts";
import type { Share } from "../process/share.ts";
import type { Services } from "../services.ts";
import { PAGE } from "../store/match-reader.ts";
import { Analyst } from "./analyst.ts";
import { isMatchId } from "./create.ts";

const END = "/matches/:id/ends/:end";

const endIn = ({ end }: { end: string }): number => (/^\d+$/.test(end) ? Number(end) : NaN);

function sendEnd(end: EndRecord, request: Request, response: Response): void {
  const from = numberIn(request, "from");
  response.json({ ...end, shots: end.shots.filter(({ shot }) => shot >= from) });
}

/** A long record as one string would hold up the rooms, so it is written a page at a time. */
async function* jsonOf({ actions, ...header }: MatchRecord, share: Share): AsyncGenerator<string> {
  yield `${JSON.stringify(header).slice(0, -1)},"actions":[`;
  for (let from = 0; from < actions.length; from += PAGE) {
    await share.thread.turn();
    yield (from > 0 ? "," : "") + JSON.stringify(actions.slice(from, from + PAGE)).slice(1, -1);
  }
  yield "]}";
}

export function matchRoutes(services: Services): Router {
  const { config, store, events, live, cluster, shares } = services;
  const analyst = new Analyst(services.computerPool, store);

  async function load(request: Request<{ id: string }>): Promise<ReadRecord> {
    const { id } = request.params;
    const read = isMatchId(id) && (await store.matches.byId(id, shares.of(request)));
    if (!read) throw new Refused({ code: "noSuchMatch" });
    services.club.refuseIfHidden(read.code, read.timeline.match);
    return read;
  }

  /** An end from a live room. Given the `room` code, a room that is open in another process is asked too. */
  async function liveEnd(id: string, end: number, room: unknown): Promise<EndRecord | undefined> {
    const code = cluster && !live.has(id) && typeof room === "string" && normaliseCode(room);
    if (!code) return live.get(id)?.recentEnd(end);
    try {
      if (!(await matchMaker.driver.has(code))) return undefined;
      return (await matchMaker.remoteRoomCall<{ recentEnd(id: string, end: number): unknown }>(
        code,
        "recentEnd",
        [id, end],
      )) as EndRecord | undefined;
    } catch {
      return undefined;
    }
  }

  return Router()
    .get(END, async (request, response, next) => {
      const { params, query } = request;
      const end = await liveEnd(params.id, endIn(params), query.room);
      if (end) sendEnd(end, request, response);
      else next();
    })
    .use("/matches", perAddress(config, "storeReads"))
    .get("/matches", async (request, response) => {
      const { ids } = request.query;
      const all = typeof ids === "string" ? ids.split(",") : undefined;
      if (!all || all.length > MAX_IDS)
        throw malformed(`"ids" is up to ${MAX_IDS} match ids, with commas between.`);
      response.json({ matches: await store.matches.activity(all.filter(isMatchId)) });
    })
    .get(END, async (request, response) => {
      const end = endOf((await load(request)).timeline, endIn(request.params));
      if (!end) throw new Refused({ code: "noSuchEnd" });
      sendEnd(end, request, response);
    })
    .get("/matches/:id/analysis", async (request, response) => {
      const { moments, match } = (await load(request)).timeline;
      if (match.phase !== "over") throw new Refused({ code: "unfinished" });
      const { id } = request.params;
      const analysis =
        (await analyst.find(id)) ?? (await analyst.begin(id, moments.length, shares.of(request)));
      response.status(analysis.advice.length < analysis.total ? 202 : 200).json(analysis);
    })
    .get("/matches/:id/outline", async (request, response) => {
      const {
        record,
        timeline: { match },
      } = await load(request);
      const { id: matchId, createdAt } = record;
      const ratingChange = await events.ratingChangeIn(matchId, match);
      const conditions = revealedConditions(match, record);
      const sheet: Scoresheet = {
        ...matchViewOf({ ...match, conditions }),
        matchId,
        createdAt,
        ratingChange,
      };
      response.json(sheet);
    })
    .get("/matches/:id", async (request, response) => {
      const from = numberIn(request, "from");
      const { record, timeline } = await load(request);
      // After a backup is restored, a match can reach the same count with different actions.
      const last = shortHashOf(JSON.stringify(record.actions.slice(-2)));
      response.type("json").set("ETag", `W/"${record.actions.length}-${last}"`);
      if (request.fresh || request.method === "HEAD")
        return void response.status(request.fresh ? 304 : 200).end();
      const shown = shownOf({ record, timeline });
      // The pipeline fails only if the client has gone.
      await pipeline(
        jsonOf({ ...shown, actions: record.actions.slice(from) }, shares.of(request)),
        response,
      ).catch(() => {});
    });
}
