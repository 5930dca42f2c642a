/** Pairs one round by rank, so that neither it nor the rounds after it need a rematch. */
import type { Pair } from "./bonspiel.ts";

/** Makes an odd number of teams even. Whoever is paired with it sits out. */
export const BYE = "bye";

/** The most pairs that one search may try, which limits a hopeless search to a few ms. */
const PATIENCE = 20_000;

/** The teams that stay in, and how many rounds they have to play after this one. */
interface Ahead {
  readonly teams: readonly string[];
  readonly rounds: number;
}

/** Teams are numbered from the best, and the bye comes before them all. */
class Search {
  private patience = PATIENCE;
  private readonly meetings: number[][];

  constructor(
    private readonly teams: readonly string[],
    met: readonly Pair<string>[],
  ) {
    this.meetings = teams.map(() => teams.map(() => 0));
    for (const pair of met) {
      const [a, b] = this.numbered(pair);
      if (a! >= 0 && b! >= 0) this.meet(a!, b!, 1);
    }
  }

  numbered(teams: readonly string[]): number[] {
    return teams.map((team) => this.teams.indexOf(team));
  }

  /**
   * Pairs the first team with the nearest opponent for which the rest can be paired and `then` returns
   * true.
   */
  pair(left: readonly number[], rematches: number, then: () => boolean): Pair<string>[] | false {
    const [first, ...rest] = left;
    if (first === undefined) return then() && [];
    const again = (team: number): number => Math.min(1, this.meetings[first]![team]!);
    const isBye = this.teams[first] === BYE;
    // The bye goes to the lowest, and a second one only once all have had theirs.
    const wanted = isBye ? rest.toReversed() : rest;
    const fresh = wanted.filter((team) => !again(team));
    const stale = rematches > 0 && !(isBye && fresh.length > 0) ? wanted.filter(again) : [];
    for (const team of [...fresh, ...stale]) {
      if (this.patience-- <= 0) return false;
      const spare = rematches - again(team);
      this.meet(first, team, 1);
      const others = this.pair(rest.toSpliced(rest.indexOf(team), 1), spare, then);
      this.meet(first, team, -1);
      if (others) return [[this.teams[first]!, this.teams[team]!], ...others];
    }
    return false;
  }

  /** Whether `all` can play this many more `rounds` with no rematch. */
  canPlay(all: readonly number[], rounds: number): boolean {
    if (rounds === 0) return true;
    const unmet = (team: number): number =>
      all.filter((other) => other !== team && this.meetings[team]![other] === 0).length;
    const fewest = Math.min(...all.map(unmet));
    if (fewest < rounds) return false;
    // A round can always be paired while everyone has half the field still to meet (Dirac's theorem).
    if (fewest - rounds + 1 >= all.length / 2) return true;
    return this.pair(all, 0, () => this.canPlay(all, rounds - 1)) !== false;
  }

  private meet(a: number, b: number, times: number): void {
    this.meetings[a]![b]! += times;
    this.meetings[b]![a]! += times;
  }
}

const evened = (teams: readonly string[]): string[] =>
  teams.length % 2 === 0 ? [...teams] : [BYE, ...teams];

/** If rematches cannot be avoided, they are put off for as long as can be, and then kept few. */
export function pairUp(
  ranked: readonly string[],
  met: readonly Pair<string>[],
  ahead: Ahead,
): Pair<string>[] {
  for (let rounds = ahead.rounds; ; rounds--) {
    const search = new Search([BYE, ...ahead.teams], met);
    const [now, later] = [ranked, ahead.teams].map((teams) => search.numbered(evened(teams)));
    const pairs = search.pair(now!, Math.max(0, -rounds), () =>
      search.canPlay(later!, Math.max(0, rounds)),
    );
    if (pairs) return pairs;
  }
}
