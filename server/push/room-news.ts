import { otherTeam, type Team, TEAMS } from "../../shared/curling/stones.ts";
import { turnOf } from "../../shared/match/waiting.ts";
import { matchViewOf } from "../../shared/protocol/match-view.ts";
import type { Tidings } from "../../shared/protocol/push.ts";
import { actsFor } from "../../shared/protocol/room.ts";
import type { HostedMatch } from "../room/hosted-match.ts";
import type { RoomPart } from "../room/parts.ts";
import type { Member, Person } from "../room/seats/member.ts";
import { A_MOMENT, type News, type Notifier } from "./notifier.ts";

/** The most people who count as a few: two full teams. */
const A_FEW = 8;
/** The most that a turn's clock may start late. */
const CLOCK_GRACE_MS = 15_000;

interface Told {
  readonly news: Omit<News, "audience">;
  readonly at: number;
  /** The people whom the news concerned, and who were looking. */
  readonly witnesses: readonly string[];
}

/** Tells a room's players of what has happened while they were not looking. */
export class RoomNews implements RoomPart {
  private last: string | undefined;
  private lookers = new Set<string>();
  /** How many times a rematch of this match has been asked for. */
  private askings = 0;
  private latest: Told | undefined;

  constructor(
    private readonly room: HostedMatch,
    private readonly notifier: Notifier,
  ) {
    // A turn is announced again, in case a crash lost it. An old result would be news to nobody.
    if (room.live.match.phase === "over") this.last = this.stamp;
  }

  matchChanged(): void {
    const { stamp } = this;
    if (!stamp || stamp === this.last) return;
    const follows =
      this.last === `${this.room.live.id} 0 deciding ${otherTeam(this.room.live.match.turnTeam)}` ||
      this.askings > 1;
    this.askings = 0;
    this.last = stamp;
    const { phase, shot, turnTeam } = this.room.live.match;
    if (phase === "over") return this.tell(stamp, { kind: "ended" }, () => true);
    // The first turn is for whoever starts, unless it follows the other team's opening choice, or its
    // answer to a rematch.
    if (shot === 0 && !follows) return;
    const people = this.people;
    const onTurn = (person: Person): boolean => people.length > 1 || person.seat !== "both";
    const quiet = people.some((person) => person.looking && this.playsFor(person, turnTeam));
    this.tell(
      stamp,
      { kind: "turn", quiet, lasts: this.turnLasts },
      (each) => onTurn(each) && this.playsFor(each, turnTeam),
    );
  }

  peopleChanged(): void {
    const lookers = new Set(this.people.flatMap(({ key, looking }) => (looking && key) || []));
    for (const key of lookers) if (!this.lookers.has(key)) this.notifier.seen(this.room.code, key);
    this.lookers = lookers;
  }

  sightChanged(): void {
    this.peopleChanged();
  }

  wasCutOff(member: Member, since: number): void {
    const { latest } = this;
    const { seating } = this.room;
    const key = seating.keyOf ? seating.keyOf(member) : member.device;
    if (!key || !latest?.witnesses.includes(key) || latest.at < since) return;
    if (this.people.some((each) => each.key === key && each.looking)) return;
    const audience = new Map([[key, A_MOMENT]]);
    this.notifier.tell({ ...latest.news, audience, again: true }, this.room.billing.play);
  }

  /** Announces a player who took a team, if that team had nobody or a few people are still gathering. */
  tookTeam({ id, name, seat }: Member): void {
    if (this.room.live.match.event) return;
    const { people } = this;
    const gathering = !this.room.live.match.lastShot && people.length <= A_FEW;
    const alone = people.filter((each) => each.seat === seat).length <= 1;
    if (this.room.live.match.phase !== "over" && (alone || gathering))
      this.tell(`${this.room.live.id} joined ${id}`, { kind: "joined", name }, () => true);
  }

  /** Tells only those who can answer the request, and leaves everyone else's news alone. */
  asked({ id, name }: Member, deciders: readonly Member[]): void {
    const absent = deciders.filter(({ device }) => device && !this.lookers.has(device));
    const tidings = { ...this.standing, kind: "asked", name } as const;
    const audience = new Map(absent.map(({ device }) => [device!, A_MOMENT]));
    this.notifier.tell(
      { code: this.room.code, stamp: `${this.room.live.id} asked ${id}`, tidings, audience },
      this.room.billing.play,
    );
  }

  /** Announces a rematch request once, though each team asks. */
  rematchAsked(): void {
    this.askings++;
    this.tell(`${this.room.live.id} rematch`, { kind: "rematch" }, () => true);
  }

  private get people(): readonly Person[] {
    return this.room.seating.people ?? this.room.seats.people;
  }

  /** The longest that a turn can last, in ms, if the match has a shot clock. */
  private get turnLasts(): number | undefined {
    const { clock } = this.room.live.match.settings;
    return clock ? 1000 * clock + CLOCK_GRACE_MS : undefined;
  }

  private get standing(): Omit<Tidings, "kind"> {
    const { teams, end, winner, finish } = matchViewOf(this.room.live.match);
    return { end, winner, finish, teams: teams.map(({ name, total }) => ({ name, total })) };
  }

  private get stamp(): string | undefined {
    const { id, match } = this.room.live;
    const stage = match.phase === "over" ? "over" : turnOf(match);
    return stage && `${id} ${stage}`;
  }

  private playsFor({ seat }: Person, team: Team): boolean {
    return actsFor(seat, team, this.room.live.match.settings);
  }

  private tell(
    stamp: string,
    news: Pick<Tidings, "kind" | "name" | "quiet" | "lasts">,
    concerns: (person: Person) => boolean,
  ): void {
    const audience = new Map<string, number | undefined>();
    const witnesses: string[] = [];
    for (const person of this.people) {
      if (!person.key || !TEAMS.some((team) => this.playsFor(person, team))) continue;
      audience.set(person.key, !person.looking && concerns(person) ? A_MOMENT : undefined);
      if (person.looking && concerns(person)) witnesses.push(person.key);
    }
    const tidings = { ...news, ...this.standing };
    this.latest = {
      news: { code: this.room.code, stamp, tidings },
      at: performance.now(),
      witnesses,
    };
    this.notifier.tell({ ...this.latest.news, audience }, this.room.billing.play);
  }
}
