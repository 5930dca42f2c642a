/** A Schenkel with a Page playoff, or a double knockout, from its start to its champion. Every result must count exactly once. */
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { hasTable, PLAYOFF_TEAMS, roundsFor, type Shape } from "../../shared/bonspiel/plan.ts";
import { boardOf } from "../../shared/bonspiel/play.ts";
import { TEAMS } from "../../shared/curling/stones.ts";
import { sum } from "../../shared/math.ts";
import type { EventGame, EventView, Ticket } from "../../shared/protocol/events.ts";
import { seeded } from "../../shared/random.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { timelineOf } from "../../shared/record/timeline.ts";
import { lookerAt, post } from "../event-api.ts";
import { Ledger } from "./ledger.ts";
import type { Play, Stage } from "./play.ts";
import { UnrulyBot } from "./unruly-bot.ts";

export const SHAPES = {
  schenkel: { format: "schenkel", playoff: "page" },
  doubleKnockout: { format: "doubleKnockout", playoff: "none" },
} as const;
const PLAN = {
  name: "Chaos",
  settings: { ends: 1, stones: 4, sweeping: true, clock: 30, tiebreak: "draw" },
} as const;
/** In ms. */
const TIMING = { look: 100, toFinish: 300_000 } as const;

export async function playEvent(
  { url, seed, counts }: Stage,
  teams: number,
  shape: Shape,
): Promise<Play> {
  const { id, key } = await post<{ id: string; key: string }>(url, "", { ...PLAN, ...shape });
  const passes = new Map<string, string>();
  for (let at = 1; at <= teams; at++) {
    // Two are the computer's, whose games have to go on with nobody there.
    const computer = at <= 2 ? "beginner" : undefined;
    const { team, pass } = await post<Ticket>(
      url,
      `/${id}/teams`,
      { name: `Rink ${at}`, computer },
      key,
    );
    if (!computer) passes.set(team, pass);
  }
  let view = await post<EventView>(url, `/${id}/start`, {}, key);

  const ledgers: Ledger[] = [];
  const faults: string[] = [];
  const seen = new Map<string, EventGame>();
  function notice(game: EventGame): void {
    const before = seen.get(game.id);
    if (
      before &&
      (before.matchId !== game.matchId || (before.result && !isDeepStrictEqual(before, game)))
    )
      faults.push(`game ${game.id} was seen in two ways`);
    seen.set(game.id, game);
    if (before) return;
    const ledger = new Ledger(game.code!, {});
    ledger.sawMatch(game.matchId!);
    const first = seed * 100_000 + 2 * ledgers.push(ledger);
    for (const team of TEAMS) {
      const pass = passes.get(game.teams[team - 1]!);
      if (pass) void new UnrulyBot(ledger, team, seeded(first + team), counts, pass).play(url);
    }
  }

  const look = lookerAt(url, id);
  const following = (async () => {
    while (view.phase !== "over") {
      await sleep(TIMING.look);
      view = await look().catch(() => view);
      const busy = view.games
        .filter(({ code, result }) => code && !result)
        .flatMap((game) => game.teams);
      if (new Set(busy).size < busy.length) faults.push("a team was called to two games at once");
      for (const game of view.games.filter(({ code }) => code)) notice(game);
    }
  })();

  return {
    ledgers,
    get over() {
      return view.phase === "over";
    },
    async finish() {
      await Promise.race([following, sleep(TIMING.toFinish)]);
      const lost = [...seen.keys()].filter((game) => !view.games.some((each) => each.id === game));
      const champion = view.teams.find((team) => team.id === view.winner)?.name;
      return {
        lines: [`Event:             ${view.games.length} games, won by ${champion ?? "nobody"}`],
        faults: [
          ...faults,
          ...lost.map((game) => `game ${game} was lost`),
          ...(await audit(url, await look())),
        ],
      };
    },
  };
}

/** In a double knockout everyone but the champion loses twice. */
const gamesDueIn = (view: EventView): number =>
  hasTable(view)
    ? roundsFor(view, view.teams.length) * Math.floor(view.teams.length / 2) + PLAYOFF_TEAMS
    : 2 * (view.teams.length - 1) + view.standings[0]!.losses;

/** Holds the event against the records of its matches. */
async function audit(url: string, view: EventView): Promise<string[]> {
  const { games, standings, byes, phase } = view;
  const faults = phase === "over" ? [] : ["the event did not finish"];
  const due = gamesDueIn(view);
  if (games.length !== due) faults.push(`there are ${games.length} games, and not ${due}`);
  const inTable = games.filter(({ slot }) => !slot || !hasTable(view)).length + byes.length;
  if (sum(standings.map(({ wins }) => wins)) !== inTable)
    faults.push("the standings do not count each result once");
  for (const game of games.filter(({ result }) => result)) {
    const { match } = timelineOf(
      (await (await fetch(`${url}api/matches/${game.matchId}`)).json()) as MatchRecord,
    );
    const board = boardOf(match);
    const level = board.points[0] === board.points[1];
    const result = { how: "played", ...board, ...(level && { finish: "buttonDraw" }) };
    const played = [game.teams[match.winner! - 1], result];
    const stored = [game.winner, game.result];
    if (!isDeepStrictEqual(stored, played))
      faults.push(
        `game ${game.id} is stored as ${JSON.stringify(stored)}, but was ${JSON.stringify(played)}`,
      );
  }
  return faults;
}
