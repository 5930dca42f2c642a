import type { RinkView } from "../../shared/protocol/tour.ts";
import { overallAt } from "../../shared/tour/curlers.ts";
import { nightAt, offNightIce } from "../../shared/tour/night.ts";
import { watchesAt } from "../../shared/tour/rink.ts";
import { TUNING } from "../../shared/tour/tuning.ts";
import type { StoredRink } from "./store.ts";

/** What anyone may see of a rink. The later rounds of its draw are kept back. */
export function viewOf(stored: StoredRink): RinkView {
  // Include the night's points, since they decide who is the next to go.
  const rink = offNightIce(stored.rink, Date.now());
  const { id, name, colour, crest, wins, losses, run, trophies, hall, greats, last, draft, game } =
    rink;
  const { tier, round, field, rivals } = rink.season;
  const placeOf = (at: number): number => at + Number(draft !== undefined && at >= draft.vacancy);
  return {
    id,
    name,
    colour,
    crest,
    wins,
    losses,
    curlers: rink.curlers.map((card, at) => ({ ...card, overall: overallAt(card, placeOf(at)) })),
    draft: draft?.offer.map((card) => ({ ...card, overall: overallAt(card, draft.vacancy) })) ?? [],
    vacancy: draft?.vacancy,
    game: game ? { matchId: game.matchId, code: game.code } : null,
    season: {
      tier,
      round,
      rival: rivals[round]!,
      field: field.map(({ lasts, ...entrant }) => ({ ...entrant, out: lasts < round })),
    },
    run,
    trophies,
    hall,
    greats,
    last,
  };
}

export function keepersViewOf(stored: StoredRink, rationed: boolean, awaited: boolean): RinkView {
  const [{ rink, playerId }, now] = [stored, Date.now()];
  const { left, at } = watchesAt(rink.watches, now);
  const ration = {
    watches: left,
    nextWatch: Math.ceil((at + TUNING.watches.every - now) / 60_000),
  };
  const own = { awaited, night: nightAt(rink, now), claimed: playerId !== null };
  return { ...viewOf(stored), own: { ...own, ...(rationed && ration) } };
}
