import { signal } from "@preact/signals";
import { lineCrossed } from "../../../shared/curling/sheet.ts";
import { isDrawing } from "../../../shared/match/button-draw.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import type { Connection } from "../../connection/connection.ts";
import type { Picture } from "../../sheet/input.ts";
import { endBegun, thrownIn } from "../../sheet/match-state.ts";
import { PathPlayer, sweepsOf } from "../../sheet/path-player.ts";

type Shown = MatchView & { readonly matchId: string };

/** The latest throw once more, on this device alone. Only the ice goes back in time. */
export class SeeAgain {
  readonly picture = signal<Picture | undefined>(undefined);
  player: PathPlayer | undefined;
  private asked = 0;

  constructor(private readonly connection: Connection) {}

  /**
   * `seen` counts the throws that the player has seen. If they missed an end's last stone, that is
   * shown first.
   */
  async play(state: Shown, seen = Infinity): Promise<void> {
    // A match can also stop between ends, or before an end's first stone.
    const drawn = isDrawing(state) && state.buttonDraw!.throws.length > 0;
    const end = drawn || endBegun(state) ? state.end : state.scoreboard.length;
    const latest = (): Promise<void> => this.show(state, end, state.shot - 1, drawn);
    const endedAt = state.shot - thrownIn(state);
    const inNextEnd = state.lastEnd && !drawn && end > state.scoreboard.length;
    if (!inNextEnd || seen >= endedAt) return latest();
    return this.show(state, end - 1, endedAt - 1, false, () => void latest().catch(() => {}));
  }

  private async show(
    state: Shown,
    end: number,
    number: number,
    drawn: boolean,
    next?: () => void,
  ): Promise<void> {
    const asked = ++this.asked;
    const record = await this.connection.end(state.matchId, end, number);
    const [shot] = record.shots;
    const stones = drawn || end === 0 ? [] : record.stones;
    if (asked !== this.asked || !shot || shot.moving) return;

    const out = [...shot.out, ...(shot.violation?.after ?? [])].filter(lineCrossed);
    const sliding = { ...shot, out: [], violation: undefined };
    this.stop();
    this.player = new PathPlayer(stones, { paths: shot.paths, out }, sweepsOf(state, shot)).play(
      () => (this.stop(), next?.()),
    );
    const unmarked = { counters: [], close: [], shots: [] };
    this.picture.value = { end, live: true, shot: shot.shot, sliding, stones, ...unmarked };
  }

  stop(): void {
    this.asked++;
    this.player?.stop();
    this.player = this.picture.value = undefined;
  }
}
