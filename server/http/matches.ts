import { matchMaker } from "@colyseus/core";
import { Router, type Request, type Response } from "express";
import { replay } from "../../shared/match/advance.ts";
import { malformed, Refused } from "../../shared/problems.ts";
import { MAX_IDS, type Analysis } from "../../shared/protocol/api.ts";
import { normaliseCode } from "../../shared/protocol/codes.ts";
import { matchStateOf, type Scoresheet } from "../../shared/protocol/outline.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { endOf, timelineOf, type EndRecord } from "../../shared/record/timeline.ts";
import { isMatchId } from "../match/create.ts";
import type { CurlingRoom } from "../room/CurlingRoom.ts";
import type { Services } from "../services.ts";
import { perAddress } from "./rate-limit.ts";

const END = "/matches/:id/ends/:end";

const wholeNumber = (text: unknown): number =>
  typeof text === "string" && /^\d+$/.test(text) ? Number(text) : NaN;

function sendEnd(end: EndRecord, request: Request, response: Response): void {
  const from = wholeNumber(request.query.from ?? "0");
  if (Number.isNaN(from)) throw malformed('"from" must be a shot number.');
  response.json({ ...end, shots: end.shots.filter(({ shot }) => shot >= from) });
}

export function matchRoutes({ config, store, live, cluster, analyst }: Services): Router {
  async function load(id: string): Promise<MatchRecord> {
    const record = isMatchId(id) && (await store.matches.byId(id));
    if (!record) throw new Refused({ code: "noSuchMatch" });
    return record;
  }

  function begin(record: MatchRecord): Analysis {
    const { moments, match } = timelineOf(record);
    if (match.phase !== "over") throw new Refused({ code: "unfinished" });
    const analysis = analyst.begin(record.id, moments);
    if (!analysis) throw new Refused({ code: "analysisBusy" });
    return analysis;
  }

  /** Given the match's `room`, one that is open in another process can be asked too. */
  async function liveEnd(id: string, end: number, room: unknown): Promise<EndRecord | undefined> {
    const code = cluster && !live.has(id) && typeof room === "string" && normaliseCode(room);
    if (!code) return live.get(id)?.recentEnd(id, end);
    try {
      if (!(await matchMaker.driver.has(code))) return undefined;
      return (await matchMaker.remoteRoomCall<CurlingRoom>(code, "recentEnd", [id, end])) as
        EndRecord | undefined;
    } catch {
      return undefined;
    }
  }

  return Router()
    .get(END, async (request, response, next) => {
      const { params, query } = request;
      const end = await liveEnd(params.id, wholeNumber(params.end), query.room);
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
      const end = endOf(timelineOf(await load(request.params.id)), wholeNumber(request.params.end));
      if (!end) throw new Refused({ code: "noSuchEnd" });
      sendEnd(end, request, response);
    })
    .get("/matches/:id/analysis", async (request, response) => {
      const { id } = request.params;
      const analysis = (isMatchId(id) && (await analyst.find(id))) || begin(await load(id));
      response.status(analysis.advice.length < analysis.total ? 202 : 200).json(analysis);
    })
    .get("/matches/:id/outline", async (request, response) => {
      const record = await load(request.params.id);
      const { id: matchId, createdAt } = record;
      const match = replay(record);
      const ratingChange = await store.ratings.changeIn(matchId, match);
      const sheet: Scoresheet = { ...matchStateOf(match), matchId, createdAt, ratingChange };
      response.json(sheet);
    })
    .get("/matches/:id", async (request, response) => {
      const record = await load(request.params.id);
      response.json(replay(record).phase === "over" ? record : { ...record, seed: undefined });
    });
}
