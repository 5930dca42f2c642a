import type { Client } from "@colyseus/core";
import type { Action } from "../../shared/match/actions.ts";
import type { Account } from "../../shared/match/parties.ts";
import type { Joiner, Messages } from "../../shared/protocol/messages.ts";
import type { RoomView } from "../../shared/protocol/room-view.ts";
import type { Member, Person } from "./seats/member.ts";
import type { RoomSummary } from "./summary.ts";

export type Handlers = {
  readonly [Type in keyof Messages]?: (member: Member, message: Messages[Type]) => unknown;
};

/** Someone who is joining, with what the features found out about them before the join. */
export interface Arriving extends Joiner {
  readonly account?: Account & { readonly session: string };
  /** The copy of a device's secret with which they came. */
  readonly copy?: string;
}

/** One job in a room, such as its shot clock. All hooks are optional. */
export interface RoomPart {
  /** Handlers for the messages that this part answers. */
  readonly handlers?: Handlers;
  /** Whether this part needs an `update` every second. */
  readonly timed?: boolean;
  /** While true, the room stays loaded with nobody in it. */
  readonly busy?: boolean;

  /** Called when the match, the people or the time have changed, so that the part can act. */
  update?(): void;
  /** Returns this part's fields of the state, without changing anything. */
  show?(view: RoomView): Partial<RoomView>;
  /** Returns this part's fields of the room's listing. */
  summarise?(view: RoomView): Partial<RoomSummary>;
  /** Reads again whatever this part follows outside the room. */
  catchUp?(): Promise<void>;
  /** Called before a message is handled, and may refuse it. Returns nothing if there is no need to wait. */
  check?(client: Client, type: keyof Messages): Promise<void> | undefined;
  close?(): void;

  matchChanged?(): void;
  peopleChanged?(): void;
  arrived?(client: Client, arriving: Arriving): void;
  left?(client: Client): void;
  tookTeam?(member: Member): void;
  /** One of the member's pages has been hidden, or is visible again. */
  sightChanged?(member: Member, hidden: boolean): void;
  /** The member's socket was found dead. They have seen nothing after `since`, a `performance.now` time. */
  wasCutOff?(member: Member, since: number): void;
  asked?(member: Member, deciders: readonly Member[]): void;
  rematchAsked?(): void;
  closingByHost?(): Promise<void>;
}

/** The one part that decides who sits where. A hook that it leaves out gets the default behaviour. */
export interface Seating extends RoomPart {
  admit?(client: Client, arriving: Arriving): Promise<void>;
  /** The players of this match, whether or not they have come. */
  readonly people?: readonly Person[];
  /** The key by which `people` knows a member. */
  keyOf?(member: Member): string | undefined;
  /** Whether the computer may throw, and whether the shot clock runs. */
  readonly playsOn?: boolean;
  readonly clockRuns?: boolean;
  /** Whether nobody would see an opponent arrive, in which case the lobby leaves the room out. */
  readonly unattended?: boolean;
  /** Whether someone may do no more than watch. */
  keepsOut?(member: Member): boolean;
  ownsRoom?(member: Member): boolean;
  /** Throws `Refused` if the member may not take an action that the rules allow. */
  permit?(member: Member, action: Action): void;
}
