/** A match being played, as its pages see it. */
import { latestFeat } from "../analysis/feats.ts";
import type { Match } from "../match/match.ts";
import { PLAIN_OPTIONS } from "../match/options.ts";
import { rulesOf } from "../match/rule-sets.ts";
import type { Settings } from "../match/settings-schema.ts";
import { revealedConditions } from "../match/true-ice.ts";
import { matchViewOf } from "../protocol/match-view.ts";
import type { RoomView } from "../protocol/room-view.ts";
import type { LiveMatch } from "./live-match.ts";

const NOBODY = {
  code: "",
  players: {},
  owner: 0,
  seatsLocked: false,
  requests: [],
  thinkingLeft: [],
  event: undefined,
};
const STILL = { brushes: [], stopsAt: undefined, toSweep: [] };

type ViewAtRest = Omit<RoomView, "clock" | "aim">;

/** Finding a feat takes forecasts, so it is done once for each change of the match. */
const views = new WeakMap<LiveMatch, { match: Match; view: ViewAtRest }>();

/**
 * New fields go before a spread. If they follow one, Node 20 gives each object its own shape, which fills
 * the old heap.
 */
function viewAtRest({ id: matchId, match, journal }: LiveMatch): ViewAtRest {
  const view = matchViewOf(match);
  const { settings, lastShot, phase } = match;
  const feat = lastShot && phase !== "sliding" ? latestFeat(journal.moments) : undefined;
  const { stones } = rulesOf({ settings });
  return {
    matchId,
    ...view,
    ...NOBODY,
    ...STILL,
    settings: { listed: false, rated: false, ...PLAIN_OPTIONS, ...settings, stones } as Settings,
    teams: view.teams.map((team) => ({ wantsRematch: false, ...team })),
    lastShot: lastShot && { feat, ...lastShot, sweeps: undefined },
    conditions: revealedConditions(match, journal.header) ?? view.conditions,
  };
}

/** The match's view, as if its room were empty. Whoever hosts the match adds the people. */
export function liveViewOf(live: LiveMatch): RoomView {
  const { match, aim, frame } = live;
  if (views.get(live)?.match !== match) views.set(live, { match, view: viewAtRest(live) });
  // On Node 20, a new field after a spread gives each copy a shape of its own, which is slow to read.
  const view = { aim, clock: frame?.clock ?? 0, ...views.get(live)!.view };
  if (match.phase !== "sliding" || !frame) return view;
  return { ...view, ...frame, lastShot: { ...view.lastShot!, ...frame.lastShot } };
}
