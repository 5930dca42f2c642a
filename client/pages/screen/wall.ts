import { effect, signal } from "@preact/signals";
import type { EventGame, EventView } from "../../../shared/protocol/events.ts";
import { Following } from "../../common/event/following.ts";
import { gamesToWatch } from "../../common/event/next.ts";
import { text } from "../../strings/text.ts";
import { Moments } from "./moments.ts";
import { pageOf } from "./paging.ts";
import { Watcher } from "./watcher.ts";

export const TILES = 4;
/** In ms: how long a page of sheets stays, and a game that has ended on it. */
const TIMING = { page: 20_000, linger: 9000, look: 1000 } as const;

interface Shown {
  readonly game: EventGame;
  readonly watcher: Watcher;
  readonly endedAt?: number;
}

/** Chooses the sheets that an event's screen shows. It is connected to those alone. */
export class Wall {
  readonly following: Following;
  readonly moments = new Moments();
  readonly shown = signal<readonly Shown[]>([]);
  private turn = 0;
  private turnedAt = performance.now();

  constructor(id: string) {
    this.following = new Following(id, { sheets: () => true });
    this.following.view.subscribe((view) => view && this.arrange(view));
    setInterval(
      () => this.following.view.peek() && this.arrange(this.following.view.peek()!),
      TIMING.look,
    );

    let seen: Map<string, number | undefined> | undefined;
    effect(() => {
      const sheets = this.following.sheets.value;
      if (!sheets) return;
      // What happened before the screen was turned on is not news.
      const known =
        seen ?? new Map([...sheets].map(([game, { highlight }]) => [game, highlight?.shot]));
      seen = known;
      for (const { id: game, matchId, sheet } of this.following.view.peek()!.games) {
        const highlight = sheets.get(game)?.highlight;
        if (!highlight || !matchId || known.get(game) === highlight.shot) continue;
        known.set(game, highlight.shot);
        this.moments.add({ matchId, highlight, place: text.event.sheet(sheet!) });
      }
    });
  }

  private arrange(view: EventView): void {
    const [now, before] = [performance.now(), this.shown.peek()];
    const onIce = gamesToWatch(view, this.following.sheets.peek());
    const isLive = ({ game }: Shown): boolean => onIce.some(({ code }) => code === game.code);
    const turning = onIce.length > TILES && now - this.turnedAt > TIMING.page;
    if (turning) [this.turn, this.turnedAt] = [this.turn + 1, now];

    // Within a page a game keeps its tile, and its result stays for a while.
    const kept = before
      .map((each) => (isLive(each) || each.endedAt ? each : { ...each, endedAt: now }))
      .filter(({ endedAt }) => (endedAt ? now - endedAt < TIMING.linger : !turning));
    const wanted = pageOf(onIce, TILES, this.turn).filter(
      ({ code }) => !kept.some(({ game }) => game.code === code),
    );
    const added = wanted.slice(0, TILES - kept.length).map(
      (game) =>
        before.find((each) => each.game.code === game.code) ?? {
          game,
          watcher: new Watcher(game.code!),
        },
    );
    const after = [...kept, ...added].toSorted((a, b) => a.game.sheet! - b.game.sheet!);
    for (const { watcher } of before)
      if (!after.some((each) => each.watcher === watcher)) watcher.close();
    if (after.length !== before.length || after.some((each, at) => each !== before[at]))
      this.shown.value = after;
  }
}
