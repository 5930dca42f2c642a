import type { Stone } from "../../shared/curling/stones.ts";
import { Journal } from "../../shared/engine/journal.ts";
import { type MatchStorage, Superseded } from "../../shared/engine/storage.ts";
import type { Action } from "../../shared/match/actions.ts";
import type { Match } from "../../shared/match/match.ts";
import { turnOf } from "../../shared/match/waiting.ts";
import { throwsPlayed } from "../process/metrics.ts";
import { randomHex } from "../process/secrets.ts";
import { TOUCH_EVERY } from "../store/expiry.ts";
import type { StoredMatch } from "../store/match-reader.ts";
import { lyingAfter } from "../store/packing.ts";
import type { Store } from "../store/store.ts";
import type { Stage } from "../store/tables.ts";
import { isAwaited, type MatchEvents } from "./events.ts";

export interface MatchServices {
  readonly store: Pick<Store, "matches" | "endings">;
  readonly events: MatchEvents;
}

/** A match in the database, as its journal's storage. What it stores is announced to the subscribers. */
export class SavedMatch implements MatchStorage {
  readonly journal: Journal;
  readonly code: string;
  readonly round: number;
  /** The stage decides how long the match is kept, and is stored with the next `touch`. */
  stage: Stage;
  /** When the latest action was stored, in ms since 1970. */
  changedAt: number;
  private stored: number;
  /** The stones of the latest outcome that is stored. */
  private lying: readonly Stone[];
  private touched: { readonly stage: Stage; readonly at: number } | undefined;
  private readonly writer = randomHex(6);

  constructor(
    readonly services: MatchServices,
    { record, timeline, code, round, stage, touchedAt }: StoredMatch,
  ) {
    this.journal = new Journal(this, record, timeline);
    this.code = code;
    this.round = round;
    this.stage = stage;
    this.changedAt = touchedAt;
    this.stored = record.actions.length;
    this.lying = record.actions.reduce(lyingAfter, []);
  }

  async append(action: Action, before: Match, after: Match): Promise<void> {
    const { id } = this.journal.header;
    const { matches, endings } = this.services.store;
    if (action.type === "throw") this.stage = "played";
    await this.touch();
    if (after.phase === "over" && isAwaited(after)) await endings.note(id);
    if (!(await matches.append(id, this.stored, action, this.writer, this.lying)))
      throw new Superseded();
    this.stored++;
    this.changedAt = Date.now();
    this.lying = lyingAfter(this.lying, action);
    if (action.type === "rest") throwsPlayed.inc();
    if (action.type === "rest" || after.phase === "over" || turnOf(after) !== turnOf(before))
      this.announce(after);
  }

  announce(match = this.journal.match): void {
    this.services.events.emit({ id: this.journal.header.id, code: this.code, match });
  }

  /** Restarts the time for which the match is kept, unless that was done a moment ago. */
  async touch(): Promise<void> {
    const [stage, touched, at] = [this.stage, this.touched, performance.now()];
    if (stage === touched?.stage && at - touched.at < TOUCH_EVERY) return;
    await this.services.store.matches.touch(this.journal.header.id, stage);
    this.touched = { stage, at };
  }
}
