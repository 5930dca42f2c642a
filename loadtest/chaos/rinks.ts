/** Rinks that play and watch one game after another. Each must have exactly one aftermath, and one draft. */
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { keepTrying } from "../../shared/clock.ts";
import { sum } from "../../shared/math.ts";
import type { History, RinkView, Week } from "../../shared/protocol/tour.ts";
import type { Scoresheet } from "../../shared/protocol/match-view.ts";
import { seeded } from "../../shared/random.ts";
import { bestWins } from "../../shared/tour/aftermath.ts";
import { Ledger } from "./ledger.ts";
import type { Play, Stage } from "./play.ts";
import { UnrulyBot } from "./unruly-bot.ts";

/** In ms. */
const TIMING = { look: 150, answer: 10_000 } as const;
/** A played game is handed to the skip after so many stones. */
const HAND_OVER_AT = 6;

export async function playRinks({ url, seed, counts }: Stage, count: number): Promise<Play> {
  /** Asks until the server answers, so that a request may well be made twice. */
  async function ask<Answer>(path: string, key = "", body?: object): Promise<Answer> {
    const answer = await keepTrying(
      async () => {
        const response = await fetch(`${url}api/${path}`, {
          headers: { "Content-Type": "application/json", Authorization: `Bearer ${key}` },
          signal: AbortSignal.timeout(TIMING.answer),
          ...(body && { method: "POST", body: JSON.stringify(body) }),
        });
        return response.json();
      },
      { every: TIMING.look },
    );
    return answer as Answer;
  }

  const ledgers: Ledger[] = [];
  const faults: string[] = [];
  const ending = new AbortController();

  /** Gives the ids of the matches that it was seen to begin. */
  async function keep(id: string, key: string, plays: boolean): Promise<string[]> {
    const begun = new Map<string, { ledger: Ledger; bot: UnrulyBot } | undefined>();
    const aftermaths = new Map<string, unknown>();
    const post = (what: string, body = {}): Promise<unknown> =>
      ask(`rinks/${id}/${what}`, key, body);
    for (; ; await sleep(TIMING.look)) {
      const { game, draft, curlers, last } = await ask<RinkView>(`rinks/${id}`, key);
      if (curlers.length + draft.length / 2 !== 5) faults.push(`${id} was seen without its five`);
      if (last && !isDeepStrictEqual(aftermaths.get(last.matchId) ?? last, last))
        faults.push(`${id} was seen with two aftermaths of one game`);
      if (last) aftermaths.set(last.matchId, last);

      if (!game) {
        for (const each of begun.values()) each?.bot.stop();
        if (ending.signal.aborted) return [...begun.keys()];
        await (draft.length > 0
          ? post("draft", { curler: draft[0]!.id })
          : post("games", { mode: plays ? "play" : "watch" }));
      } else if (!plays) begun.set(game.matchId, undefined);
      else if (!begun.has(game.matchId)) {
        const ledger = new Ledger(game.code, {});
        const bot = new UnrulyBot(
          ledger,
          1,
          seeded(seed * 100_000 + ledgers.push(ledger)),
          counts,
          key,
        );
        begun.set(game.matchId, { ledger, bot });
        void bot.play(url);
      } else if (begun.get(game.matchId)!.ledger.calls.size >= HAND_OVER_AT)
        await post("hand-over");
    }
  }

  /** Holds the rink against the records of its matches. Returns how many games it has had. */
  async function audit(id: string, begun: readonly string[]): Promise<number> {
    const { wins, losses } = await ask<RinkView>(`rinks/${id}`);
    const games: History["games"][number][] = [];
    for (let before = wins + losses + 1; before > 1; before = games.at(-1)!.number!)
      games.push(...(await ask<History>(`rinks/${id}/games?before=${before}`)).games);
    const told = games.map(({ matchId }) => matchId);
    if (new Set(told).size !== wins + losses || begun.some((matchId) => !told.includes(matchId)))
      faults.push(`${id} does not count each of its games once`);
    for (const { matchId, won } of games)
      if ((await ask<Scoresheet>(`matches/${matchId}/outline`)).winner !== (won ? 1 : 2))
        faults.push(`${id} has another result than its match ${matchId}`);
    const points = sum(bestWins(games.filter(({ won }) => won).map(({ rival }) => rival.strength)));
    const listed = (await ask<Week>("tour/week")).rinks.find((rink) => rink.id === id);
    if (listed && listed.points !== points)
      faults.push(`${id} has ${listed.points} points, and not ${points}`);
    return games.length;
  }

  const rinks = await Promise.all(
    Array.from({ length: count }, () => ask<{ id: string; key: string }>("rinks", "", {})),
  );
  const keeping = rinks.map(async ({ id, key }, at) =>
    audit(id, await keep(id, key, at % 2 === 0)),
  );
  return {
    ledgers,
    stop: async () => ending.abort(),
    async finish() {
      const games = sum(await Promise.all(keeping));
      return { lines: [`Tour:              ${games} games by ${count} rinks`], faults };
    },
  };
}
