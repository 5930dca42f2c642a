import { Router } from "express";
import { endOf } from "../../shared/rules/ends.ts";
import { replay } from "../../shared/rules/match.ts";
import type { LiveMatch } from "../room/CurlingRoom.ts";
import { HttpError } from "./errors.ts";

export function matchRoutes(matches: ReadonlyMap<string, LiveMatch>): Router {
  function find(id: string): LiveMatch {
    const match = matches.get(id);
    if (!match) throw new HttpError(404, "There is no such match.");
    return match;
  }

  return Router()
    .use((_request, response, next) => {
      response.set("Cache-Control", "no-cache");
      next();
    })
    .get("/matches/:id", (request, response) => {
      const { record } = find(request.params.id);
      response.json(replay(record).phase === "over" ? record : { ...record, seed: undefined });
    })
    .get("/matches/:id/ends/:end", (request, response) => {
      const match = find(request.params.id);
      const end = /^\d+$/.test(request.params.end) && endOf(match.record, +request.params.end);
      if (!end) throw new HttpError(404, "This match has no such end.");

      const { from = "0" } = request.query;
      if (typeof from !== "string" || !/^\d+$/.test(from)) {
        throw new HttpError(400, '"from" must be a shot number.');
      }
      const shots = end.shots
        .filter(({ shot }) => shot >= +from)
        .map((shot) => (shot.moving ? { ...shot, paths: match.livePaths() } : shot));
      response.json({ ...end, shots });
    });
}
