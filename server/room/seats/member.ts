import type { Client } from "@colyseus/core";
import type { Team } from "../../../shared/curling/stones.ts";
import type { Account } from "../../../shared/match/parties.ts";
import type { Joiner } from "../../../shared/protocol/messages.ts";
import type { Seat, Wanted } from "../../../shared/protocol/room.ts";
import { hashOf } from "../../process/secrets.ts";
import type { SavedSeat } from "./store.ts";

/** When someone joined each team that they have played for, or 0 if that was before the first stone. */
export type Claims = Partial<Record<Team, number>>;

export interface Rights {
  readonly removed?: boolean;
  readonly removedFrom?: Seat;
  /** The id of the match to which `claims` apply. */
  readonly match?: string;
  readonly claims?: Claims;
  readonly request?: { readonly wants: Wanted; readonly at: number; readonly declined?: boolean };
}

/** One device, or one session that gave no device secret. Times are in ms since 1970. */
export interface Member {
  /** A public id, counted from 1 in each room. */
  readonly id: number;
  /** A hash of the device's secret, which is all that the server keeps of it. */
  readonly device: string | undefined;
  /** Where seats are reserved, someone who is signed in is one member on all their devices. */
  account?: Account;
  name: string;
  seat: Seat;
  /** Whether the member has ever chosen a seat, asked for one or been removed. Only then is it stored. */
  seated: boolean;
  /** When the member first took a team. */
  since?: number;
  /** When the member left, if they are away and the time is known. */
  leftAt?: number;
  rights: Rights;
}

/** The key under which a seat is stored. */
export const keyOf = ({ device }: Partial<Joiner>, account?: Account): string | undefined =>
  account ? `account ${account.id}` : device && hashOf(device);

export function memberFrom({ device, member: id, name, seat, ...saved }: SavedSeat): Member {
  const since = saved.since ?? (seat === "watch" ? undefined : id);
  return {
    id,
    device,
    name,
    seat,
    seated: true,
    since: since && Number(since),
    leftAt: Number(saved.left_at) || undefined,
    rights: JSON.parse(saved.rights ?? "{}") as Rights,
  };
}

export const rowOf = (member: Member, listed: boolean): SavedSeat => ({
  device: member.device!,
  member: member.id,
  name: member.name,
  seat: member.seat,
  listed: Number(listed),
  since: member.since ?? null,
  left_at: member.leftAt ?? null,
  rights: JSON.stringify(member.rights),
});

/** Someone who plays in a room, whether or not they are there. */
export interface Person {
  /** The key of their seat, or of their entry in an event. */
  readonly key: string | undefined;
  readonly seat: Seat;
  readonly looking: boolean;
}

export const memberOf = (client: Client): Member => client.userData as Member;
