import { advance, startMatch } from "../../match/advance.ts";
import { changed, DEFAULT_SETTINGS } from "../../match/settings.ts";

export const SEEDED = { seed: 2026, numRuns: 200 };
export const CALL = { broom: { x: 0, y: 0 }, speed: 2.4, curl: "cw" };

export const stone = (team, x, y, n = 1) => ({ team, n, x, y, angle: 0 });

export const start = (hammer = 1, settings = {}) =>
  startMatch({ hammer, settings: changed(DEFAULT_SETTINGS, settings) });

export const throwBy = (match, team = match.turnTeam) => ({
  type: "throw",
  shot: match.shot,
  team,
  by: "Player 1",
  call: CALL,
});

export const rest = (stones, more = {}) => ({
  type: "rest",
  outcome: { stones, out: [], contacts: [], paths: [], hogToHog: 0, ...more },
});

export const decide = (match, choice) =>
  advance(match, { type: "decide", shot: match.shot, team: match.turnTeam, choice });

/** Plays one stone to `[x, y]`, or through the house if no place is given. */
export function play(match, place) {
  const sliding = advance(match, throwBy(match));
  const { team, n } = sliding.lastShot;
  return advance(sliding, rest([...match.stones, ...(place ? [stone(team, ...place, n)] : [])]));
}

/** Plays a whole end in which `team` alone leaves `points` stones in the house. */
export function playEnd(match, team = 0, points = 0) {
  let left = points;
  for (let thrown = 0; thrown < 16; thrown++) {
    const counts = match.turnTeam === team && left-- > 0;
    match = play(match, counts ? [0.3 * left - 1, 0] : undefined);
  }
  return match;
}
