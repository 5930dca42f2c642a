/** A rink as its keeper's page follows and changes it. */
import { signal } from "@preact/signals";
import type { RinkView } from "../../../shared/protocol/tour.ts";
import type { Mode } from "../../../shared/tour/games.ts";
import { linkTo, siteUrl } from "../../device/address.ts";
import { ask, type Failed } from "../../device/api.ts";
import { leaveBack, leaveFor, leaveTo, moveTo } from "../../device/leaving.ts";
import { onLeave, pageListener, thisPage } from "../../device/page-life.ts";
import { keepRink, ownRink, ownRinks } from "../../device/rinks.ts";
import { Notices } from "../../ui/notices.ts";
import { amendVisit } from "../../common/matches/visits.ts";

/** Between two looks, in ms: while a result is awaited, after a failure, and otherwise. */
const LOOK = { waiting: 500, failed: 3000, usual: 30_000 } as const;

export const PARTS = [
  "result",
  "curler",
  "draw",
  "more",
  "history",
  "week",
  "night",
  "kit",
  "keep",
  "rinks",
] as const;
export type Part = (typeof PARTS)[number];

/** The part that was last opened from a page of the rink, to which Back then leads. */
let opened: string | undefined;

export function openPart(part: Part, curler?: string): void {
  opened = `?tour&part=${part}${curler ? `&curler=${curler}` : ""}`;
  leaveFor(opened);
}

export const toRink = (): void => moveTo(siteUrl("?tour"), "replaceState");

export const backToRink = (): void => (location.search === opened ? leaveBack() : toRink());

/** Whether this device has yet to show what followed its latest game. */
export const isUnread = ({ id, last, game }: RinkView): boolean =>
  last !== undefined && !game && last.matchId !== ownRink(id)?.seen;

/** The last view seen of each rink, so that one page of a rink follows another with no wait. */
const known = new Map<string, RinkView>();

function note(rink: RinkView): void {
  const { id, name, game, last, own } = rink;
  const { code, seen } = ownRink(id)!;
  // A device that is new to the rink is not told of a game that it had no part in.
  keepRink(id, { name, code: game?.code ?? code, seen: code ? seen : (seen ?? last?.matchId) });
  const unwatched = own!.awaited || (isUnread(rink) && last!.watchedFrom !== undefined);
  keepRink(id, { unwatchedAt: unwatched ? Date.now() : undefined });
  // The Tour's own pages tell of these, so no other may give their result away.
  for (const told of [last, own!.awaited && game])
    if (told) amendVisit(told.matchId, { told: true, unfinished: false });
}

export class Keeper {
  readonly rink;
  readonly failure = signal<Failed | undefined>(undefined);
  /** A change is on its way. */
  readonly busy = signal(false);
  readonly notices = new Notices();
  /** This page has been waiting for the latest result. */
  sawItPlayed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts requests, so that an answer which was overtaken is dropped. */
  private asked = 0;
  private readonly wanted = thisPage();

  constructor(readonly id: string) {
    const last = known.get(id);
    this.rink = signal(last?.game ? undefined : last);
    onLeave(() => clearTimeout(this.timer));
    pageListener(["visibilitychange", "online"], () => document.hidden || this.look());
    this.look();
  }

  /** Returns whether the change was made. If not, the keeper is told why. */
  async change(what: string, body: object): Promise<boolean> {
    const rink = await this.post<RinkView>(what, body);
    if (rink) this.take(rink);
    return rink !== undefined;
  }

  async begin(mode: Mode, friendly?: string): Promise<void> {
    const game = await this.post<{ code: string }>("games", { mode, friendly });
    if (!game) return;
    known.delete(this.id);
    keepRink(this.id, { code: game.code, unwatchedAt: mode === "watch" ? Date.now() : undefined });
    if (!this.wanted()) return;
    if (mode === "play") leaveTo(linkTo(game.code));
    else toRink();
  }

  /** Marks the latest game's aftermath as read, so that it is not shown again. */
  finishReading(): void {
    keepRink(this.id, { seen: this.rink.peek()!.last!.matchId, unwatchedAt: undefined });
  }

  private async post<Answer>(what: string, body: object): Promise<Answer | undefined> {
    this.busy.value = true;
    this.asked++;
    this.notices.clear();
    try {
      const token = what === "claim" ? undefined : ownRink(this.id)?.key;
      return await ask<Answer>(`rinks/${this.id}/${what}`, body, token);
    } catch (error) {
      this.notices.warn((error as Failed).message);
      // Another device may have moved the rink on.
      this.look();
      return undefined;
    } finally {
      this.busy.value = false;
    }
  }

  private look(): void {
    const asked = ++this.asked;
    const current = (): boolean => this.wanted() && asked === this.asked;
    ask<RinkView>(`rinks/${this.id}`, undefined, ownRink(this.id)?.key).then(
      (rink) => current() && this.take(rink),
      (error: Failed) => {
        if (!current()) return;
        this.failure.value = error;
        if (error.passing) this.lookIn(LOOK.failed);
      },
    );
  }

  private take(rink: RinkView): void {
    known.set(this.id, rink);
    if (rink.own && ownRinks()[0]?.id === this.id) note(rink);
    this.sawItPlayed ||= rink.own?.awaited === true;
    this.failure.value = undefined;
    this.rink.value = rink;
    this.lookIn(rink.own?.awaited ? LOOK.waiting : LOOK.usual);
  }

  private lookIn(ms: number): void {
    clearTimeout(this.timer);
    if (this.wanted()) this.timer = setTimeout(() => document.hidden || this.look(), ms);
  }
}

export interface RinkProps {
  readonly keeper: Keeper;
  readonly rink: RinkView;
}
