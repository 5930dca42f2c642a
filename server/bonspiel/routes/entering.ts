/** The routes by which players enter an event. */
import { type Response, Router } from "express";
import { type Bonspiel, newBonspiel, teamIn } from "../../../shared/bonspiel/bonspiel.ts";
import { enter, foundedBy, join, rename } from "../../../shared/bonspiel/entry.ts";
import { keyOf } from "../../../shared/curling/names.ts";
import { type Problem, Refused } from "../../../shared/problems.ts";
import { teamOfPass, type Ticket } from "../../../shared/protocol/events.ts";
import { parse } from "../../../shared/protocol/messages.ts";
import { asOriginal } from "../../accounts/carry-routes.ts";
import type { Copies } from "../../accounts/copies.ts";
import { bearerOf } from "../../http/bearer.ts";
import { jsonBody, jsonUpTo } from "../../http/body.ts";
import { membersOnly } from "../../http/members.ts";
import { perAddress } from "../../http/rate-limit.ts";
import { MAX_LIST_BYTES } from "../../process/limits.ts";
import { randomHex, shortHashOf } from "../../process/secrets.ts";
import type { Services } from "../../services.ts";
import type { Bonspiels } from "../bonspiels.ts";
import { fitToList } from "../listing.ts";
import { claimOf, isKey, playerFor, teamLinkedBy, teamsTicket, ticketOf } from "../secrets.ts";
import type { StoredEvent } from "../store.ts";
import { eventView } from "../view.ts";
import { checkKey, eventIdIn, type EventRequest } from "./access.ts";
import { organiserRoutes } from "./organiser.ts";
import { readingRoutes } from "./reading.ts";
import { requests } from "./requests.ts";

interface Person {
  readonly device?: string;
  readonly player?: string;
}

/**
 * The key by which a roster will know the asker. An organiser who names no person only wants the link, and
 * gets no key.
 */
function entrantIn(
  stored: StoredEvent,
  { device, player }: Person,
  secret?: string,
): string | undefined {
  if (device) return shortHashOf(device);
  if (isKey(stored, secret) && !player) return undefined;
  const known = !teamLinkedBy(stored, secret) && playerFor(stored, { pass: secret });
  return known ? known.device : randomHex(12);
}

const withEntrant = (event: Bonspiel, team: string, device?: string, name?: string): Bonspiel =>
  device ? join(event, { device, team, name }) : event;

/** A copy of a device is not given the player's pass, which would outlast it. */
const sendTicket = (response: Response, ticket: Ticket): void =>
  void response.json(response.locals.copy ? { ...ticket, pass: ticket.link } : ticket);

const ticketFor = (stored: StoredEvent, team: string, device?: string): Ticket =>
  device ? ticketOf(stored, playerFor(stored, { device })!) : teamsTicket(stored, team);

/** Why someone may not join a team, if they may not. A player's pass does as well as a link. */
function bar(
  stored: StoredEvent,
  team: string,
  device?: string,
  secret?: string,
): Problem | undefined {
  const { lot, closed } = stored.event;
  const teams = [
    teamLinkedBy(stored, secret),
    playerFor(stored, { pass: secret })?.team,
    playerFor(stored, { device })?.team,
  ];
  if (!(lot || closed) || isKey(stored, secret) || teams.includes(team)) return undefined;
  if (secret && teamOfPass(secret) === team) return { code: "oldLink" };
  return { code: lot ? "needsPass" : "entryShut" };
}

/** Whoever entered a team, and is still on it, may mend its name without the organiser. */
function asksAsFounder(stored: StoredEvent, request: EventRequest): boolean {
  const asked = requests.team.safeParse(request.body).data;
  if (!asked || asked.computer !== undefined || isKey(stored, bearerOf(request))) return false;
  const player = playerFor(stored, claimOf(asked.device, bearerOf(request)));
  const team = stored.event.teams.find(({ id }) => id === request.params.team);
  return player !== undefined && player.team === team?.id && player.id === team.founder;
}

export function eventRoutes(services: Services, bonspiels: Bonspiels, copies: Copies): Router {
  const { config, shares } = services;

  return Router()
    .use(readingRoutes(services, bonspiels))
    .use(perAddress(config, "eventChanges"))
    .use("/:id/list", jsonUpTo(MAX_LIST_BYTES))
    .use(jsonBody, asOriginal(copies))
    .post(
      "/",
      membersOnly(services.club),
      perAddress(config, "newEvents"),
      async (request, response) => {
        const [plan, key] = [fitToList(parse(requests.plan, request.body)), randomHex(16)];
        const make = (id: string, seed: number): Bonspiel => newBonspiel(id, seed, plan);
        response.json({ id: await bonspiels.create(make, key, shares.addressOf(request)), key });
      },
    )
    .post("/:id/teams", async (request: EventRequest, response) => {
      const { name, computer, ...person } = parse(requests.enter, request.body);
      const named = ({ teams }: Bonspiel) => teams.find((team) => keyOf(team.name) === keyOf(name));
      let entrant: string | undefined;
      const stored = await bonspiels.change(
        eventIdIn(request),
        (before) => {
          const organiser = isKey(before, bearerOf(request));
          if (computer) checkKey(before, request);
          entrant = entrantIn(before, person, bearerOf(request));
          // The asker may already have entered this team, by a second tap or a request whose answer was lost.
          const twin = named(before.event);
          if (twin && twin.id === playerFor(before, { device: entrant })?.team) return before.event;
          const event = enter(before.event, { name, computer });
          if (event.lot && !organiser) throw new Refused({ code: "entryClosed" });
          if (event.closed && !organiser) throw new Refused({ code: "entryShut" });
          const team = named(event)!.id;
          const joined = withEntrant(event, team, entrant, person.player);
          return entrant ? foundedBy(joined, team, entrant) : joined;
        },
        shares.of(request),
      );
      sendTicket(response, ticketFor(stored, named(stored.event)!.id, entrant));
    })
    .post("/:id/teams/:team/join", async (request: EventRequest, response) => {
      const person = parse(requests.join, request.body);
      const [{ team }, secret] = [request.params, bearerOf(request)];
      let entrant: string | undefined;
      const stored = await bonspiels.change(
        eventIdIn(request),
        (before) => {
          if (teamIn(before.event, team).computer) throw new Refused({ code: "computersTeam" });
          entrant = entrantIn(before, person, secret);
          const problem = bar(before, team, entrant, secret);
          if (problem) throw new Refused(problem);
          return withEntrant(before.event, team, entrant, person.player);
        },
        shares.of(request),
      );
      sendTicket(response, ticketFor(stored, team, entrant));
    })
    .post("/:id/teams/:team", async (request: EventRequest, response, next) => {
      const id = eventIdIn(request);
      if (!asksAsFounder(await bonspiels.read(id), request)) return next();
      const { name } = parse(requests.enter, request.body);
      function renamed(stored: StoredEvent): Bonspiel {
        if (stored.event.lot) throw new Refused({ code: "entryClosed" });
        return rename(stored.event, request.params.team, name);
      }
      response.json(eventView(await bonspiels.change(id, renamed, shares.of(request))));
    })
    .post("/:id/ticket", async (request: EventRequest, response) => {
      const { device } = parse(requests.ticket, request.body);
      const stored = await bonspiels.read(eventIdIn(request));
      const player = playerFor(stored, claimOf(device, bearerOf(request)));
      if (!player) throw new Refused({ code: "notEntered" });
      sendTicket(response, ticketOf(stored, player));
    })
    .use(organiserRoutes(services, bonspiels));
}
