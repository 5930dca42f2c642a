/** The routes that pages ask again and again. They have an allowance of their own, so they cost nobody a join. */
import { createHash } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import compression from "compression";
import cors from "cors";
import { Router } from "express";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Bonspiel } from "../../../shared/bonspiel/bonspiel.ts";
import { oneOf } from "../../../shared/curling/schemas.ts";
import { type LiveSheet, PARTS, type Sheets } from "../../../shared/protocol/events.ts";
import { parse } from "../../../shared/protocol/messages.ts";
import { alwaysAsk, QUICKLY } from "../../http/headers.ts";
import { inTurn } from "../../http/rate-limit.ts";
import type { RoomSummary } from "../../room/summary.ts";
import type { Services } from "../../services.ts";
import type { Bonspiels } from "../bonspiels.ts";
import { eventView, partOf } from "../view.ts";
import { eventIdIn, type EventRequest } from "./access.ts";

/** The least time between looks through an event's rooms, in ms, however many pages are watching. */
const SHEETS_AGE = 500;

const id = (what: string) => z.string(`"${what}" is an id.`).optional();
const asking = z.object({
  part: oneOf('"part"', PARTS).optional(),
  player: id("player"),
  team: id("team"),
});

/** The live sheets of each team's latest game, whose room stays open for a while after it is over. */
async function liveSheets({ games }: Bonspiel): Promise<LiveSheet[]> {
  const called = games.filter(({ venue }) => venue).toSorted((a, b) => a.round - b.round);
  const finished = new Map(
    called.filter(({ result }) => result).flatMap((game) => game.teams.map((team) => [team, game])),
  );
  const latest = new Set([...finished.values(), ...called.filter(({ result }) => !result)]);
  if (latest.size === 0) return [];
  const rooms = await matchMaker.driver.findByIds([...latest].map(({ venue }) => venue!.code));
  return [...rooms.values()].flatMap(
    ({ metadata }) => (metadata as RoomSummary | undefined)?.sheet ?? [],
  );
}

/** An ETag made from the content. A version would not do, since a restored backup reuses versions. */
const tagOf = (text: string): string =>
  `W/"${createHash("sha1").update(text).digest("base64url")}"`;

export function followingRoutes({ shares }: Services, bonspiels: Bonspiels): Router {
  const guards = [cors(), inTurn(shares, "following"), alwaysAsk, compression(QUICKLY)];
  const wholes = new WeakMap<object, { text: string; tag: string }>();
  const sheets = new LRUCache<string, Sheets>({
    max: 500,
    ttl: SHEETS_AGE,
    async fetchMethod(code) {
      const { event } = await bonspiels.recent(code);
      return {
        sheets: await liveSheets(event),
        begun: event.schedule ? await bonspiels.store.begun(event) : [],
      };
    },
  });

  const router = Router();
  router
    .route("/:id")
    .get(guards)
    .get(async (request, response) => {
      const { part, ...asker } = parse(asking, request.query);
      const event = eventIdIn(request as EventRequest);
      // A polling page sends its ETag, and can accept an answer that is a moment old.
      const view = eventView(
        await (request.get("If-None-Match") ? bonspiels.recent(event) : bonspiels.read(event)),
      );
      if (part) {
        const { version, ...shown } = partOf(view, part, asker);
        const text = JSON.stringify(shown);
        // The ETag leaves out the version, so a change that this phone would not see does not alter it.
        return void response
          .type("json")
          .set("ETag", tagOf(text))
          .send(`{"version":${version},${text.slice(1)}`);
      }
      if (!wholes.has(view)) {
        const text = JSON.stringify(view);
        wholes.set(view, { text, tag: tagOf(text) });
      }
      const { text, tag } = wholes.get(view)!;
      response.type("json").set("ETag", tag).send(text);
    });
  router
    .route("/:id/sheets")
    .get(guards)
    .get(async (request, response) => {
      response.json(await sheets.fetch(eventIdIn(request as EventRequest)));
    });
  return router;
}
