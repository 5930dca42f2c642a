/** All that the sheet and the cards show of a match. */
import type { Seat } from "../../shared/protocol/room.ts";
import type { SheetView } from "../sheet/input.ts";
import type { Card } from "./own-side.ts";
import type { Snapshot } from "./snapshot.ts";

export interface Panel {
  readonly kind:
    | Card
    | "home"
    | "controls"
    | "delivery"
    | "pause"
    | "decision"
    | "final"
    | "result"
    | "review"
    | "missed";
  /** The end that a result or a review is about. */
  readonly end?: number;
}

export interface View extends SheetView {
  readonly state: Snapshot;
  readonly seat: Seat;
  /** False for a newcomer, who watches without having chosen to. */
  readonly seated: boolean;
  /** The first card has yet to be answered, though the device may have its seat. */
  readonly home: boolean;
  readonly panel: Panel;
  /** The player cannot throw now, so the call and the phrases are shown in place of the throw controls. */
  readonly waiting: boolean;
  readonly seeingAgain: boolean;
  readonly ownFeat?: number;
}
/** The parts of a view from which its headline and status are made. */
export type ViewFacts = Omit<View, "headline" | "status">;
