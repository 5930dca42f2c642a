import type { SettingsChange } from "../../shared/match/settings-schema.ts";
import { playsFor, type Seat } from "../../shared/protocol/room.ts";
import type { Cheer } from "../sheet/input.ts";
import { endBegun } from "../sheet/match-state.ts";
import type { Focus } from "../sheet/picture.ts";
import { cheerFor } from "./cheers.ts";
import { hasCompany } from "./people.ts";
import { type Change, mySeat, type Snapshot, stoneToSweep } from "./snapshot.ts";

export type Card =
  | "menu"
  | "more"
  | "settings"
  | "computer"
  | "phrases"
  | "name"
  | "names"
  | "people"
  | "concede"
  | "leave"
  | "share";

/** The state that only this device holds, such as which card is open. */
export interface Local extends Focus {
  readonly seated?: boolean;
  /** The first card stays up in a room that this device has just made, even if it has its seat. */
  readonly atHome?: boolean;
  /** This device has chosen the room's format, even if it only confirmed the existing one. */
  readonly configured?: boolean;
  readonly cheer?: Cheer;
  /** This device's latest feat in the end, as a throw counted from 1. It can be shared. */
  readonly ownFeat?: number;
  /** A card that the player has opened. */
  readonly card?: Card;
  /** The end whose result has not been dismissed yet. A draw for first hammer is end 0. */
  readonly resultEnd?: number;
  readonly finalDismissed?: boolean;
  readonly askedRematch?: boolean;
  readonly nextSettings?: SettingsChange;
  /** A finished end that was tapped on the scoreboard. */
  readonly reviewedEnd?: number;
  /** Throw has been tapped, and the stone is to be let go by hand. */
  readonly delivering?: boolean;
  /** A throw has been sent and the room has not answered. */
  readonly throwing?: boolean;
  /** Someone else has just brought up Throw, or changed the shot, so a tap on it would be an accident. */
  readonly steadying?: boolean;
}

/** What the device remembers of the match: the seat that it chose, and the latest results that it saw and dismissed. */
type Remembered = { readonly seat?: Seat } & Readonly<Record<"seenEnd" | "dismissedEnd", number>>;

/** The cards that close when there is a stone to sweep. Other cards stay, as they hold unfinished work. */
const PASSING: readonly (Card | undefined)[] = ["phrases", "share"];

export function localAfter(local: Local, change: Change, visit: Remembered): Local {
  const { state, earlier, rejoined, movedOn } = change;
  const kept = earlier
    ? local
    : {
        seated: visit.seat !== undefined,
        atHome: local.atHome,
        card: local.card === "share" || !change.before ? local.card : undefined,
      };
  const ended = state.lastEnd ? state.scoreboard.length : 0;
  const scored = earlier
    ? ended > earlier.scoreboard.length || (earlier.end === 0 && state.shot > 0 && state.end === 1)
    : (state.lastEnd !== undefined && ended > visit.seenEnd) ||
      (ended > visit.dismissedEnd && !endBegun(state));
  const toSweep = stoneToSweep(state) && !(earlier && stoneToSweep(earlier));
  const finished = state.phase === "over" && earlier?.phase !== "over";
  const cheer = cheerFor(change);
  return {
    ...kept,
    // Once someone else has sat down, or the computer has, there is a game to get on with.
    ...(hasCompany(state) && { atHome: false }),
    ...(state.end !== earlier?.end && { ownFeat: undefined }),
    ...(cheer && { cheer }),
    ...(cheer &&
      state.lastShot!.feat &&
      playsFor(mySeat(state), cheer.team) && { ownFeat: state.shot }),
    ...(finished
      ? { resultEnd: undefined, reviewedEnd: undefined, card: undefined }
      : scored && { resultEnd: ended }),
    ...(toSweep && { reviewedEnd: undefined }),
    ...(toSweep && PASSING.includes(kept.card) && { card: undefined }),
    ...((movedOn || rejoined) && { throwing: false, delivering: false }),
    ...(movedOn && !local.reviewedEnd && { inspectedShot: undefined, measuring: false }),
    ...(earlier?.suspense && !local.reviewedEnd && { measuring: true }),
  };
}

/** The end on show. A finished end stays only until the next stone is thrown, so that no shot is missed. */
export const shownEnd = (state: Snapshot, { reviewedEnd, resultEnd }: Local): number =>
  reviewedEnd ?? (endBegun(state) ? undefined : resultEnd) ?? state.end;
