import { isDeepStrictEqual } from "node:util";
import type { Call } from "../../shared/curling/calls.ts";
import type { Stone } from "../../shared/curling/stones.ts";
import { advance, startMatch } from "../../shared/match/advance.ts";
import type { SettingsChange } from "../../shared/match/settings-schema.ts";
import { computerPlays } from "../../shared/match/settings.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { timelineOf } from "../../shared/record/timeline.ts";

const layout = (stones: readonly Stone[]): string =>
  stones
    .map(({ team, n, x, y }) => [team, n, Math.fround(x), Math.fround(y)].join())
    .toSorted()
    .join(" ");

/** What the players of one match have been shown, to hold against what was stored. */
export class Ledger {
  matchId: string | undefined;
  /** Stored throws that someone swept, and those in which that was a struck stone. */
  swept = 0;
  struck = 0;
  readonly faults: string[] = [];
  /** By shot number: the call that was seen to leave the hack, and where the stones came to lie. */
  readonly calls = new Map<number, Call>();
  private readonly layouts = new Map<number, string>();

  constructor(
    readonly code: string,
    readonly settings: SettingsChange,
  ) {}

  sawMatch(matchId: string): void {
    if ((this.matchId ??= matchId) !== matchId) this.fault("the link opened another match");
  }

  sawThrow(shot: number, call: Call): void {
    this.note(this.calls, shot, call, "was seen with two calls");
  }

  sawRest(shot: number, stones: readonly Stone[]): void {
    this.note(this.layouts, shot, layout(stones), "was seen to end in two ways");
  }

  fault(what: string): void {
    this.faults.push(`${this.code}: ${what}`);
  }

  /** Returns how many throws the record has. */
  audit(record: MatchRecord): number {
    const throws = record.actions.filter((action) => action.type === "throw");
    for (const [shot, call] of this.calls) {
      const stored = throws.filter((each) => each.shot === shot);
      if (stored.length !== 1) this.fault(`shot ${shot} is stored ${stored.length} times`);
      else if (!isDeepStrictEqual(stored[0]!.call, call))
        this.fault(`shot ${shot} is stored with another call`);
    }
    // Every bot's call is different, so one that comes twice is a repeated message that was played.
    const sent = timelineOf(record).moments.flatMap(({ sliding: { settings, lastShot } }) =>
      lastShot!.timedOut || computerPlays(settings, lastShot!.team) ? [] : lastShot!,
    );
    if (new Set(sent.map(({ call }) => JSON.stringify(call))).size < sent.length) {
      this.fault("one message played two stones");
    }

    let match = startMatch(record);
    for (const action of record.actions) {
      const sweeps = action.type === "rest" ? match.lastShot!.sweeps : undefined;
      const sweepers = sweeps?.flatMap((sweep) => sweep.sweepers) ?? [];
      if (sweepers.length > 0) this.swept++;
      if (sweepers.some(({ stone }) => stone)) this.struck++;
      match = advance(match, action);
      if (action.type === "rest") this.sawRest(match.shot - 1, match.stones);
    }
    return throws.length;
  }

  private note<T>(seen: Map<number, T>, shot: number, value: T, fault: string): void {
    if (!seen.has(shot)) seen.set(shot, value);
    else if (!isDeepStrictEqual(seen.get(shot), value)) this.fault(`shot ${shot} ${fault}`);
  }
}
