import type { ReadonlySignal } from "@preact/signals";
import type { Point } from "../../shared/curling/sheet.ts";
import type { Stone, StoneId } from "../../shared/curling/stones.ts";
import type { View } from "../match/view.ts";
import type { Notices } from "../ui/notices.ts";
import type { Aim } from "./aim.ts";

/** What the scene and the throwing controls work on: a live match, the practice sheet or a replay. */
export interface Table {
  readonly view: ReadonlySignal<View | undefined>;
  readonly aim: ReadonlySignal<Aim>;
  readonly notices: Notices;
  /** While the picture is `sliding`. */
  stonesNow(): readonly Stone[];
  adjustAim(change: (aim: Aim) => Aim): void;
  throwStone(): void;
  inspect(shot: number | undefined): void;
  toggleMeasure(): void;
  /** While the view is `arranging`. A drag is any number of moves, and then a drop. */
  moveStone?(stone: StoneId, to: Point): void;
  dropStone?(stone: StoneId): void;
  holdNextStone?(): void;
}
