/** Who came first, to the room and to each team, and what that lets them do. */
import { DAY } from "../../../shared/clock.ts";
import { type Team, TEAMS } from "../../../shared/curling/stones.ts";
import { playsFor, type Seat } from "../../../shared/protocol/room.ts";
import type { HostedMatch } from "../hosted-match.ts";
import type { Claims, Member, Rights } from "./member.ts";

/** How long the owner may be away before the next in line stands in, in ms. */
const STAND_IN_AFTER = 300_000;

/** After this long a browser may have forgotten its seat, leaving nobody to answer a request. */
const DESERTED_AFTER = 7 * DAY;

export const teamsOf = (seat: Seat): Team[] => TEAMS.filter((team) => playsFor(seat, team));

export const claimsTo = (teams: readonly Team[], since: number): Claims =>
  Object.fromEntries(teams.map((team) => [team, since]));

export class Seniority {
  private readonly loadedAt = Date.now();

  constructor(private readonly room: HostedMatch) {}

  /** Players who took a team and were not removed, earliest first. */
  private get line(): Member[] {
    return this.room.seats.everyone
      .filter(({ since, rights }) => since !== undefined && !rights.removed)
      .toSorted((a, b) => a.since! - b.since!);
  }

  /** The first to have sat down, here or not. */
  get founder(): Member | undefined {
    return this.line[0];
  }

  /** The founder, or whoever stands in. */
  get owner(): Member | undefined {
    const [founder, ...rest] = this.line;
    if (!founder || this.isAround(founder)) return founder;
    return rest.find((each) => each.seat !== "watch" && this.isAround(each)) ?? founder;
  }

  /** Whether nobody who could be the owner has been here for a long time. */
  get deserted(): boolean {
    return this.line.every(
      (each) =>
        !this.room.seats.isHere(each) &&
        Date.now() - (each.leftAt ?? this.room.saved.changedAt) >= DESERTED_AFTER,
    );
  }

  /** The time now, kept later than every member's `since` even if the system's clock has been set back. */
  get now(): number {
    return Math.max(Date.now(), (this.line.at(-1)?.since ?? 0) + 1);
  }

  /** A member's claims to teams. A new match starts everyone afresh, in the seat that they have or last had. */
  claimsOf({ seat, rights: { match, claims = {} } }: Member): Claims {
    if (match === this.room.live.id) return claims;
    return claimsTo(seat === "watch" ? TEAMS.filter((team) => team in claims) : teamsOf(seat), 0);
  }

  rightsIn(seat: Seat, member: Member): Rights {
    const [had, teams] = [this.claimsOf(member), teamsOf(seat)];
    const afresh = seat !== "watch" && !this.room.live.match.lastShot;
    const claims = afresh ? claimsTo(teams, 0) : { ...claimsTo(teams, this.now), ...had };
    return { match: this.room.live.id, claims };
  }

  /** The people whose agreement a member needs to concede for a team or name it. Any one of them will do. */
  seniorsOf(member: Member, team: Team): Member[] {
    const since = this.claimsOf(member)[team];
    if (!since || member === this.founder || Date.now() - this.room.saved.changedAt >= DAY)
      return [];
    const earlier = this.line.filter(
      (each) => each.seat !== "watch" && (this.claimsOf(each)[team] ?? Infinity) < since,
    );
    if (earlier.length === 0) return [];
    const owner = this.owner!;
    // A latecomer who stands in could otherwise agree with a second browser of their own.
    const ownerCounts = owner === this.founder || (owner !== member && !this.cameLate(owner));
    return ownerCounts ? [...new Set([owner, ...earlier])] : earlier;
  }

  private cameLate(member: Member): boolean {
    return Object.values(this.claimsOf(member)).every((since) => since > 0);
  }

  private isAround(member: Member): boolean {
    return (
      this.room.seats.isHere(member) ||
      Date.now() - (member.leftAt ?? this.loadedAt) < STAND_IN_AFTER
    );
  }
}
