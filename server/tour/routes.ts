/** Anyone may look at a rink. Its key changes it, as does the token of an account that holds it. */
import { type Request, type RequestHandler, Router } from "express";
import { Refused } from "../../shared/problems.ts";
import { parse } from "../../shared/protocol/messages.ts";
import { offNightIce, onNightIce } from "../../shared/tour/night.ts";
import { inOrder, newRink, type Rink, withSigned } from "../../shared/tour/rink.ts";
import type { Session, Sessions } from "../accounts/sessions.ts";
import { answering } from "../http/answering.ts";
import { bearerOf } from "../http/bearer.ts";
import { jsonBody } from "../http/body.ts";
import { membersOnly } from "../http/members.ts";
import { numberIn } from "../http/query.ts";
import { perAddress } from "../http/rate-limit.ts";
import { RINKS } from "../process/limits.ts";
import { hashOf, randomHex } from "../process/secrets.ts";
import type { Services } from "../services.ts";
import type { TourGames } from "./games.ts";
import { HistoryStore } from "./history.ts";
import { requests } from "./requests.ts";
import { invitationTo } from "./seats.ts";
import type { RinkStore, StoredRink } from "./store.ts";
import { keepersViewOf, viewOf } from "./view.ts";

export function tourRoutes(
  services: Services,
  rinks: RinkStore,
  games: TourGames,
  sessions: Sessions,
): Router {
  const { config, store, shares, club } = services;
  const history = new HistoryStore(store.database);
  const [reads, changes] = [perAddress(config, "rinkReads"), perAddress(config, "rinkChanges")];
  const ownView = (stored: StoredRink, awaited = stored.rink.game?.mode === "watch"): object =>
    keepersViewOf(stored, config.rateLimits, awaited);

  async function named(given: unknown): Promise<StoredRink> {
    const id = String(given).toLowerCase();
    if (!/^[0-9a-f]{12}$/.test(id)) throw new Refused({ code: "noSuchRink" });
    club.refuseIfBanned("rink", id);
    return rinks.read(id);
  }

  async function keeps(request: Request, { keyHash, playerId }: StoredRink): Promise<boolean> {
    if (hashOf(bearerOf(request) ?? "") === keyHash) return true;
    return playerId !== null && (await sessions.of(request))?.id === playerId;
  }

  async function own(request: Request): Promise<Rink> {
    const stored = await named(request.params.id);
    if (!(await keeps(request, stored))) throw new Refused({ code: "needsRinkKey" });
    return stored.rink;
  }

  async function signedIn(request: Request): Promise<Session> {
    const session = await sessions.of(request);
    if (!session) throw new Refused({ code: "notSignedIn" });
    return session;
  }

  const changing = (change: (rink: Rink, body: unknown) => Rink): RequestHandler =>
    answering(async (request) => {
      const { id } = await own(request);
      return ownView(await rinks.change(id, (rink) => ({ rink: change(rink, request.body) })));
    });

  async function create({ body }: Request): Promise<object> {
    const { name } = parse(requests.newRink, body);
    const [id, key] = [randomHex(6), randomHex(16)];
    await rinks.create(
      newRink(id, randomHex(16), name, await rinks.copiesFor("club", id)),
      hashOf(key),
    );
    return { id, key };
  }

  async function show(request: Request): Promise<object> {
    const stored = await named(request.params.id);
    const { id, game } = stored.rink;
    const share = shares.of(request);
    const awaited = game !== undefined && (await games.needsNoKeeper(game, share));
    // After a restart, someone who is waiting for a result need not wait for the upkeep.
    if (awaited) void games.attend(id, share);
    return (await keeps(request, stored)) ? ownView(stored, awaited) : viewOf(stored);
  }

  async function begin(request: Request): Promise<object> {
    const [{ id }, share] = [await own(request), shares.of(request)];
    const { mode, friendly } = parse(requests.game, request.body);
    const friend = friendly === undefined ? undefined : (await named(friendly)).copy;
    const { matchId, code } = await share.allowances.afford(
      ["tourGames"],
      { code: "tooManyRequests", what: "games", seconds: 20 },
      () => games.begin(id, mode, friend),
    );
    if (mode === "watch") void games.attend(id, share);
    return { matchId, code };
  }

  async function handOver(request: Request): Promise<object> {
    const stored = await games.handOver((await own(request)).id);
    void games.attend(stored.rink.id, shares.of(request));
    return ownView(stored);
  }

  async function invitation(request: Request): Promise<object> {
    const { game } = await own(request);
    const match = game && (await store.matches.byId(game.matchId, shares.of(request)));
    if (!match) throw new Refused({ code: "noGameOpen" });
    return { code: game.code, pass: invitationTo(match.record) };
  }

  async function claim(request: Request): Promise<object> {
    const [stored, { id: playerId }] = [await named(request.params.id), await signedIn(request)];
    if (hashOf(parse(requests.claim, request.body).key) !== stored.keyHash)
      throw new Refused({ code: "needsRinkKey" });
    if (stored.playerId !== playerId && (await rinks.heldBy(playerId)).length >= RINKS.inAccount)
      throw new Refused({ code: "tooManyRinks", most: RINKS.inAccount });
    if (!(await rinks.giveTo(stored.rink.id, playerId))) throw new Refused({ code: "rinkHeld" });
    return ownView({ ...stored, playerId });
  }

  const idIn = async ({ params }: Request): Promise<string> => (await named(params.id)).rink.id;

  return Router()
    .get(
      "/tour/week",
      membersOnly(club),
      reads,
      answering(() => history.week(Date.now())),
    )
    .get(
      "/rinks",
      reads,
      answering(async (request) => ({ rinks: await rinks.heldBy((await signedIn(request)).id) })),
    )
    .post("/rinks", membersOnly(club), perAddress(config, "newRinks"), jsonBody, answering(create))
    .get("/rinks/:id", reads, answering(show))
    .get(
      "/rinks/:id/games",
      reads,
      answering(async (request) =>
        history.of(await idIn(request), Math.min(2 ** 30, numberIn(request, "before", 2 ** 30))),
      ),
    )
    .get(
      "/rinks/:id/news",
      reads,
      answering(async (request) => history.newsOf(await idIn(request), numberIn(request, "since"))),
    )
    .get("/rinks/:id/invitation", changes, answering(invitation))
    .post("/rinks/:id/games", changes, jsonBody, answering(begin))
    .post("/rinks/:id/hand-over", changes, answering(handOver))
    .post("/rinks/:id/claim", changes, jsonBody, answering(claim))
    .post(
      "/rinks/:id/kit",
      changes,
      jsonBody,
      changing((rink, body) => ({ ...rink, ...parse(requests.kit, body) })),
    )
    .post(
      "/rinks/:id/order",
      changes,
      jsonBody,
      changing((rink, body) => inOrder(rink, parse(requests.order, body).curlers)),
    )
    .post(
      "/rinks/:id/draft",
      changes,
      jsonBody,
      changing((rink, body) => {
        const { curler, place } = parse(requests.draft, body);
        return withSigned(rink, curler, place);
      }),
    )
    .post(
      "/rinks/:id/night",
      changes,
      jsonBody,
      changing((rink, body) =>
        (parse(requests.night, body).on ? onNightIce : offNightIce)(rink, Date.now()),
      ),
    );
}
