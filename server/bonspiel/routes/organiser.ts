/** The routes that take the organiser's key. Each answers with the event as it then is, and what changed. */
import { type RequestHandler, Router } from "express";
import {
  type Bonspiel,
  type Game,
  gameIn,
  isOpen,
  NO_BOARD,
  openGamesOf,
} from "../../../shared/bonspiel/bonspiel.ts";
import { type Correction, giveResult } from "../../../shared/bonspiel/correction.ts";
import {
  clearFrom,
  enterAll,
  move,
  noteOrganiser,
  remove,
  rename,
  renewLink,
  runAgain,
} from "../../../shared/bonspiel/entry.ts";
import { boardOf, handOver, start, waitFor, withdraw } from "../../../shared/bonspiel/play.ts";
import type { Match } from "../../../shared/match/match.ts";
import { Refused } from "../../../shared/problems.ts";
import type { Consequences, KeyHolders } from "../../../shared/protocol/events.ts";
import { parse } from "../../../shared/protocol/messages.ts";
import { bearerOf } from "../../http/bearer.ts";
import { membersOnly } from "../../http/members.ts";
import { perAddress } from "../../http/rate-limit.ts";
import { shortHashOf } from "../../process/secrets.ts";
import type { Services } from "../../services.ts";
import { type Bonspiels, unlessExpired } from "../bonspiels.ts";
import { consequencesOf } from "../consequences.ts";
import { moveFixture, nextSeason } from "../league.ts";
import { fitToList } from "../listing.ts";
import { isKey, teamsTicket } from "../secrets.ts";
import type { StoredEvent } from "../store.ts";
import { readList } from "../team-list.ts";
import { eventView } from "../view.ts";
import { checkKey, eventIdIn, type EventRequest } from "./access.ts";
import { requests } from "./requests.ts";

type Change<Made = Bonspiel> = (event: Bonspiel, request: EventRequest) => Made | Promise<Made>;

const withHolders = (stored: StoredEvent, device?: string): KeyHolders => ({
  ...eventView(stored),
  organisers: (stored.event.organisers ?? []).map((each) => ({
    name: each.name,
    own: device !== undefined && each.device === shortHashOf(device),
  })),
});

function replan(event: Bonspiel, body: unknown): Bonspiel {
  const { start: first, ...plan } = parse(requests.replan, body);
  if (first && !event.schedule) throw new Refused({ code: "notALeague" });
  if (first && event.lot) throw new Refused({ code: "entryClosed" });
  const dates = first && { schedule: { ...event.schedule!, start: first } };
  return fitToList({ ...event, ...plan, ...dates });
}

export function organiserRoutes(
  { config, store, shares, club }: Services,
  bonspiels: Bonspiels,
): Router {
  async function organise(request: EventRequest, change: Change): Promise<StoredEvent> {
    const id = eventIdIn(request);
    checkKey(await bonspiels.recent(id), request);
    // The key may be renewed while this waits.
    const checked = (stored: StoredEvent) => (
      checkKey(stored, request),
      change(stored.event, request)
    );
    return bonspiels.change(id, checked, shares.of(request));
  }

  /** A `trial` makes the same change, and does not keep it. */
  const doing =
    (change: Change<Bonspiel | Correction>): RequestHandler<EventRequest["params"]> =>
    async (request, response) => {
      let consequences!: Consequences;
      const stored = await organise(request, async (before) => {
        const made = await change(before, request);
        const { trial, expect } = parse(requests.manner, request.body);
        const { event, stands } = "stands" in made ? made : { event: made, stands: [] };
        consequences = consequencesOf(before, event, stands);
        if (trial) return before;
        // A request that is sent twice changes nothing the second time, and is not refused.
        if (expect && expect !== consequences.digest && event !== before)
          throw new Refused({ code: "changedSince" });
        return event;
      });
      response.json({ ...eventView(stored), ...consequences });
    };

  async function matchIn(game: Game, request: EventRequest): Promise<Match | undefined> {
    if (!isOpen(game)) return undefined;
    return (await store.matches.ifReadable({ id: game.venue!.matchId }, shares.of(request)))
      ?.timeline.match;
  }

  /** The matches that a team is in, by their games. */
  async function matchesOf(event: Bonspiel, request: EventRequest): Promise<[string, Match][]> {
    const found: [string, Match][] = [];
    for (const game of openGamesOf(event, request.params.team)) {
      const match = await matchIn(game, request);
      if (match) found.push([game.id, match]);
    }
    return found;
  }

  return Router()
    .post("/:id/key", async (request: EventRequest, response) => {
      const stored = await organise(request, (event, { body }) => {
        const { device, player } = parse(requests.join, body);
        return device ? noteOrganiser(event, shortHashOf(device), player) : event;
      });
      response.json(withHolders(stored, request.body?.device));
    })
    .post("/:id/key/renew", async (request: EventRequest, response) => {
      // The organiser's page makes the key, so that a lost answer cannot lock the organiser out.
      const { key, device, player } = parse(requests.newKey, request.body);
      function renewed(stored: StoredEvent): Bonspiel {
        if (isKey(stored, key)) return stored.event;
        checkKey(stored, request);
        const event = { ...stored.event, organisers: [] };
        return device ? noteOrganiser(event, shortHashOf(device), player) : event;
      }
      const stored = await bonspiels.change(eventIdIn(request), renewed, shares.of(request), key);
      response.json(withHolders(stored, device));
    })
    .post(
      "/:id/entry",
      doing((event, { body }) => ({ ...event, ...parse(requests.entry, body) })),
    )
    .post(
      "/:id/clear",
      doing((event, { body }) => clearFrom(event, parse(requests.clear, body).from)),
    )
    .post("/:id/teams/:team/renew", async (request: EventRequest, response) => {
      const { team } = request.params;
      const stored = await organise(request, (event) => renewLink(event, team));
      response.json({ ...eventView(stored), ...teamsTicket(stored, team) });
    })
    .post("/:id/start", doing(start))
    .post(
      "/:id/pause",
      doing((event, { body }) => ({ ...event, ...parse(requests.pause, body) })),
    )
    .post("/:id/list", async (request: EventRequest, response) => {
      const stored = await bonspiels.read(eventIdIn(request));
      checkKey(stored, request);
      const { text, column, names, trial } = parse(requests.list, request.body);
      await shares.of(request).thread.turn();
      const list = names ? { names } : readList(text!, column);
      const made = trial ? stored : await organise(request, (event) => enterAll(event, list.names));
      response.json({ ...eventView(made), ...list });
    })
    .post(
      "/:id/teams/:team",
      doing(async (event, request) => {
        const { params, body } = request;
        const { name, computer } = parse(requests.team, body);
        const named = name === undefined ? event : rename(event, params.team, name);
        if (computer === undefined) return named;
        // A waiting team may have thrown the first stone, so a game is under way only after two.
        const underWay = (await matchesOf(event, request)).filter(([, { shot }]) => shot >= 2);
        return handOver(
          named,
          params.team,
          computer ?? undefined,
          new Set(underWay.map(([id]) => id)),
        );
      }),
    )
    .post(
      "/:id/teams/:team/remove",
      doing((event, { params }) => remove(event, params.team)),
    )
    .post(
      "/:id/teams/:team/withdraw",
      doing(async (event, request) => {
        const matches = await matchesOf(event, request);
        return withdraw(
          event,
          request.params.team,
          new Map(matches.map(([id, match]) => [id, boardOf(match)])),
        );
      }),
    )
    .post(
      "/:id/players/:player",
      doing((event, { params, body }) =>
        move(event, params.player, parse(requests.player, body).team),
      ),
    )
    .post(
      "/:id/games/:game",
      doing(async (event, request) => {
        const verdict = parse(requests.result, request.body);
        const game = gameIn(event, request.params.game);
        const match = await matchIn(game, request);
        return giveResult(
          event,
          game.id,
          verdict,
          match ? boardOf(match) : NO_BOARD,
          new Set(await bonspiels.store.begun(event)),
        );
      }),
    )
    .post(
      "/:id/games/:game/date",
      doing((event, { params, body }) =>
        moveFixture(event, params.game, parse(requests.date, body).due),
      ),
    )
    .post(
      "/:id/plan",
      doing((event, { body }) => replan(event, body)),
    )
    .post(
      "/:id/again",
      membersOnly(club),
      perAddress(config, "newEvents"),
      async (request: EventRequest, response) => {
        const key = bearerOf(request)!;
        const { event } = await organise(request, async (old) => {
          // The next event may already exist, after a second tap or a request whose answer was lost.
          const made = old.next && (await bonspiels.read(old.next).catch(unlessExpired));
          if (made && isKey(made, key)) return old;
          const again = { ...old, schedule: nextSeason(old, Date.now()) };
          const make = (id: string, seed: number): Bonspiel => runAgain(again, id, seed);
          return { ...old, next: await bonspiels.create(make, key, shares.addressOf(request)) };
        });
        response.json({ id: event.next, key });
      },
    )
    .post(
      "/:id/games/:game/wait",
      doing((event, { params, body }) =>
        waitFor(event, params.game, parse(requests.wait, body).waited),
      ),
    );
}
