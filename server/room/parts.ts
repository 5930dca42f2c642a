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

/** Someone who is joining, with what the features found out about them before. */
export interface Arriving extends Joiner {
  readonly account?: Account & { readonly session: string };
  /** The copy of a device's secret with which they came. */
  readonly copy?: string;
}

/** One job in a room, such as its shot clock. All hooks are optional. */
export interface RoomPart {
  /** For the messages that it answers. */
  readonly handlers?: Handlers;
  /** It needs an `update` every second. */
  readonly timed?: boolean;
  /** While true, the room stays loaded with nobody in it. */
  readonly busy?: boolean;

  /** The match, the people or the time have changed. Here a part acts on that. */
  update?(): void;
  /** Its own fields of the state. It changes nothing. */
  show?(view: RoomView): Partial<RoomView>;
  /** Its own fields of the room's listing. */
  summarise?(view: RoomView): Partial<RoomSummary>;
  /** Reads again what it follows outside the room. */
  catchUp?(): Promise<void>;
  /** Before a message is handled. It may refuse it, and returns nothing if there is nothing to wait for. */
  check?(client: Client, type: keyof Messages): Promise<void> | undefined;
  close?(): void;

  matchChanged?(): void;
  peopleChanged?(): void;
  arrived?(client: Client, arriving: Arriving): void;
  left?(client: Client): void;
  tookTeam?(member: Member): void;
  /** One of their pages has gone out of sight, or come back. */
  sightChanged?(member: Member, hidden: boolean): void;
  /** Their socket has been found dead. They have seen nothing `since`, by `performance.now`. */
  wasCutOff?(member: Member, since: number): void;
  asked?(member: Member, deciders: readonly Member[]): void;
  rematchAsked?(): void;
  closingByHost?(): Promise<void>;
}

/** The one part that decides who sits where. What it leaves out is as in any room. */
export interface Seating extends RoomPart {
  admit?(client: Client, arriving: Arriving): Promise<void>;
  /** Those who play here, whether or not they have come. */
  readonly people?: readonly Person[];
  /** The key by which `people` knows a member. */
  keyOf?(member: Member): string | undefined;
  /** Whether the computer may throw, and whether the shot clock runs. */
  readonly playsOn?: boolean;
  readonly clockRuns?: boolean;
  /** Nobody would see an opponent come, so the lobby leaves the room out. */
  readonly unattended?: boolean;
  /** Whether someone may do no more than watch. */
  keepsOut?(member: Member): boolean;
  ownsRoom?(member: Member): boolean;
  /** Throws `Refused` if the member may not take an action that the rules allow. */
  permit?(member: Member, action: Action): void;
}
