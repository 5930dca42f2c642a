/** What the bots play while the server is being killed. */
import { TEAMS } from "../../shared/curling/stones.ts";
import { seeded } from "../../shared/random.ts";
import { Ledger } from "./ledger.ts";
import { UnrulyBot, type Counts } from "./unruly-bot.ts";

export interface Stage {
  readonly url: string;
  readonly seed: number;
  readonly counts: Counts;
}

export interface Play {
  /** One for each match, as it is opened. */
  readonly ledgers: readonly Ledger[];
  /** There is nothing more to play. */
  readonly over?: boolean;
  /** Called after the last kill, once the server is back. Gives lines for the summary, and any faults. */
  finish(): Promise<{ lines: string[]; faults: string[] }>;
  /** Called after the last kill, while the server is down. */
  stop?(): Promise<void>;
}

/** One match after another on each sheet, so that late kills meet as much play as early ones. */
export function playMatches({ url, seed, counts }: Stage, sheets: number): Play {
  const run = Date.now().toString(36);
  const ledgers: Ledger[] = [];
  const bots: UnrulyBot[] = [];
  const ending = new AbortController();
  async function keepPlaying(): Promise<void> {
    while (!ending.signal.aborted) {
      const ledger = new Ledger(`CHAOS-${run}-${ledgers.length}`, {
        sweeping: ledgers.length % 2 === 1,
        ice: ledgers.length % 4 === 3 ? "unknown" : "classic",
      });
      const first = seed * 100_000 + 2 * ledgers.push(ledger);
      const pair = TEAMS.map((team) => new UnrulyBot(ledger, team, seeded(first + team), counts));
      bots.push(...pair);
      await Promise.all(pair.map((bot) => bot.play(url)));
    }
  }
  const playing = Promise.all(Array.from({ length: sheets }, keepPlaying));
  return {
    ledgers,
    finish: async () => ({ lines: [], faults: [] }),
    async stop() {
      ending.abort();
      for (const bot of bots) bot.stop();
      await playing;
    },
  };
}
