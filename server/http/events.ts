/** The routes for events that players and screens use. */
import { matchMaker } from "@colyseus/core";
import { Router } from "express";
import { LRUCache } from "lru-cache";
import { teamIn, type Bonspiel } from "../../shared/bonspiel/bonspiel.ts";
import { enter, join } from "../../shared/bonspiel/entry.ts";
import { keyOf } from "../../shared/curling/names.ts";
import { malformed, Refused } from "../../shared/problems.ts";
import type { LiveSheet, Ticket } from "../../shared/protocol/events.ts";
import { parse } from "../../shared/protocol/messages.ts";
import { resultsCsv } from "../bonspiel/results-csv.ts";
import { hashOf, isKey, passFor, teamWith } from "../bonspiel/secrets.ts";
import { eventView } from "../bonspiel/view.ts";
import type { RoomSummary } from "../room/summary.ts";
import type { Services } from "../services.ts";
import type { StoredEvent } from "../store/events.ts";
import { jsonBody } from "./body.ts";
import { bearerOf, checkKey, eventIdIn, type EventRequest } from "./event-access.ts";
import { requests } from "./event-requests.ts";
import { organiserRoutes } from "./organiser.ts";
import { siteOf } from "./pages.ts";
import { perAddress } from "./rate-limit.ts";

/** However many pages are watching, an event's rooms are looked through no oftener, in ms. */
const SHEETS_AGE = 500;

const playerOn = ({ players }: Bonspiel, device: string | undefined) =>
  device === undefined ? undefined : players.find((player) => player.device === hashOf(device));

const ticketFor = (stored: StoredEvent, team: string, device?: string): Ticket => ({
  team,
  pass: passFor(stored, team),
  player: playerOn(stored.event, device)?.id,
});

const withPerson = (
  event: Bonspiel,
  team: string,
  given: { device?: string; player?: string },
): Bonspiel =>
  given.device ? join(event, { device: hashOf(given.device), team, name: given.player }) : event;

/** Of each team's latest game, whose room stays open for a while after it is over. */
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

export function eventRoutes(services: Services): Router {
  const { config, bonspiels, shares } = services;
  const texts = new WeakMap<StoredEvent, string>();
  const sheets = new LRUCache<string, LiveSheet[]>({
    max: 500,
    ttl: SHEETS_AGE,
    fetchMethod: async (id) => liveSheets((await bonspiels.recent(id)).event),
  });

  return Router()
    .get("/:id", async (request: EventRequest, response) => {
      const id = eventIdIn(request);
      // A page that asks again and again says so with its ETag, and can do with an answer a moment old.
      const stored = await (request.get("If-None-Match")
        ? bonspiels.recent(id)
        : bonspiels.read(id));
      if (!texts.has(stored)) texts.set(stored, JSON.stringify(eventView(stored)));
      response.type("json").set("ETag", `W/"${stored.version}"`).send(texts.get(stored));
    })
    .get("/:id/sheets", async (request: EventRequest, response) => {
      response.json({ sheets: await sheets.fetch(eventIdIn(request)) });
    })
    .get(
      "/:id/results.csv",
      perAddress(config, "storeReads"),
      async (request: EventRequest, response) => {
        const { separator = "," } = request.query;
        if (separator !== "," && separator !== ";")
          throw malformed('"separator" is a comma or a semicolon.');
        const event = eventView(await bonspiels.read(eventIdIn(request)));
        response
          .attachment(`${event.name.replaceAll(/[\\/]/g, "-")}.csv`)
          .send(resultsCsv(event, separator, siteOf(request)));
      },
    )
    .use(perAddress(config, "eventChanges"), jsonBody)
    .post("/", perAddress(config, "newEvents"), async (request, response) => {
      response.json(
        await bonspiels.create(parse(requests.plan, request.body), shares.addressOf(request)),
      );
    })
    .post("/:id/teams", async (request: EventRequest, response) => {
      const { name, computer, ...person } = parse(requests.enter, request.body);
      const named = ({ teams }: Bonspiel) => teams.find((team) => keyOf(team.name) === keyOf(name));
      const stored = await bonspiels.change(
        eventIdIn(request),
        (before) => {
          if (computer) checkKey(before, request);
          // A second tap, or a request whose answer was lost.
          const twin = named(before.event);
          if (twin && twin.id === playerOn(before.event, person.device)?.team) return before.event;
          const event = enter(before.event, { name, computer });
          return withPerson(event, named(event)!.id, person);
        },
        shares.of(request),
      );
      response.json(ticketFor(stored, named(stored.event)!.id, person.device));
    })
    .post("/:id/teams/:team/join", async (request: EventRequest, response) => {
      const person = parse(requests.join, request.body);
      const [{ team }, secret] = [request.params, bearerOf(request)];
      const stored = await bonspiels.change(
        eventIdIn(request),
        (before) => {
          const { event } = before;
          if (teamIn(event, team).computer) throw new Refused({ code: "computersTeam" });
          const own =
            teamWith(before, secret) === team || playerOn(event, person.device)?.team === team;
          if (event.lot && !own && !isKey(before, secret)) throw new Refused({ code: "needsPass" });
          return withPerson(event, team, person);
        },
        shares.of(request),
      );
      response.json(ticketFor(stored, team, person.device));
    })
    .post("/:id/ticket", async (request: EventRequest, response) => {
      const { device } = parse(requests.ticket, request.body);
      const stored = await bonspiels.read(eventIdIn(request));
      const player = playerOn(stored.event, device);
      if (!player) throw new Refused({ code: "notEntered" });
      response.json(ticketFor(stored, player.team, device));
    })
    .use(organiserRoutes(services));
}
