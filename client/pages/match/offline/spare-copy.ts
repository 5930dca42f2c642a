/** A lone player's match is copied to the device stone by stone, so that it can go on there if the signal goes. */
import { signal } from "@preact/signals";
import type { Action } from "../../../../shared/match/actions.ts";
import { policyOf } from "../../../../shared/match/policy.ts";
import { isTimed } from "../../../../shared/match/settings.ts";
import type { MatchRecord } from "../../../../shared/record/record.ts";
import { peopleIn } from "../../../connection/people.ts";
import { me, mySeat, type Snapshot } from "../../../connection/snapshot.ts";
import { deviceLink } from "../../../device/address.ts";
import { ask } from "../../../device/api.ts";
import { moveTo } from "../../../device/leaving.ts";
import { thisPage } from "../../../device/page-life.ts";
import { shelf } from "../../../engine/shelf.ts";
import { text } from "../../../strings/text.ts";
import type { MatchController } from "../controller.ts";

const playsAlone = (state: Snapshot): boolean =>
  state.phase !== "over" &&
  !policyOf(state).organised &&
  !isTimed(state.settings) &&
  !policyOf(state).reservedSeats &&
  (mySeat(state) === "both" ||
    (mySeat(state) !== "watch" && state.settings.computer !== undefined)) &&
  peopleIn(state).every(({ id, seat }) => seat === "watch" || id === me(state)?.id);

/** The room whose copy was on the shelf when the page opened. */
export const shelvedSpare = signal<{ code: string; matchId: string } | undefined>(undefined);

export class SpareCopy {
  readonly record = signal<MatchRecord | undefined>(undefined);
  private moment = "";
  private session = "";
  private adopting = false;
  private readonly wanted = thisPage();
  private fetching: Promise<unknown>;

  constructor(
    private readonly game: MatchController,
    private readonly code: string,
  ) {
    this.fetching = shelf.readSpare().then(
      (spare) => {
        this.record.value = spare?.code === code ? spare.record : undefined;
        shelvedSpare.value = spare?.record && { code: spare.code, matchId: spare.record.id };
      },
      () => {},
    );
    game.feed.onChange(({ state }) => this.follow(state));
  }

  async carryOn(): Promise<void> {
    const [copy, state] = [this.record.peek(), this.game.feed.state.peek()];
    if (!copy || this.adopting) return;
    this.adopting = true;
    try {
      const { adopt } = await import("./on-device.ts");
      const id = await adopt({
        ...copy,
        actions: [...copy.actions, ...(state ? throwSince(copy, state) : [])],
      });
      this.keep(undefined);
      if (this.wanted()) moveTo(deviceLink(id), "replaceState");
    } catch {
      this.game.notices.warn(text.device.notHere);
    }
    this.adopting = false;
  }

  private follow(state: Snapshot): void {
    if (state.phase === "sliding") return;
    const { matchId, shot, phase, sessionId, settings, teams } = state;
    const moment = JSON.stringify([
      playsAlone(state) && [
        matchId,
        shot,
        phase,
        sessionId,
        settings,
        teams.map(({ name }) => name),
      ],
    ]);
    if (moment === this.moment) return;
    this.moment = moment;
    // The next stone catches up with a request that has failed.
    this.fetching = this.fetching
      .then(() => (moment === this.moment ? this.fetch(state) : undefined))
      .catch(() => {});
  }

  private async fetch(state: Snapshot): Promise<void> {
    const known = this.record.peek()?.id === state.matchId ? this.record.peek() : undefined;
    const needed = playsAlone(state) && !this.game.visit.carriedOn;
    if (!known || !needed) this.keep(undefined);
    if (!needed) return;
    // After a break, the server may have gone back to a backup.
    const kept = known && this.session === state.sessionId ? known.actions : [];
    const news = await ask<MatchRecord>(`matches/${state.matchId}?from=${kept.length}`);
    this.session = state.sessionId;
    this.keep({ ...news, actions: [...kept, ...news.actions] });
  }

  private keep(record: MatchRecord | undefined): void {
    if (record === this.record.peek()) return;
    this.record.value = record;
    shelf.writeSpare(this.code, record).catch(() => {});
  }
}

/** A stone that was seen to be thrown, and that the copy lacks. It is played again from the hack. */
function throwSince({ actions }: MatchRecord, { lastShot, shot, phase }: Snapshot): Action[] {
  const number = phase === "sliding" ? shot : shot - 1;
  const count = (type: Action["type"]): number =>
    actions.filter((each) => each.type === type).length;
  if (!lastShot || count("throw") !== number || count("rest") !== number) return [];
  const { team, by, call, miss } = lastShot;
  return [{ type: "throw", shot: number, team, by, call, miss }];
}
