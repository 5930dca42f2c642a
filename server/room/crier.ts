import { otherTeam, TEAMS, type Team } from "../../shared/curling/stones.ts";
import { outlineOf } from "../../shared/protocol/outline.ts";
import type { Tidings } from "../../shared/protocol/push.ts";
import { actsFor, type Seat } from "../../shared/protocol/room.ts";
import { turnOf } from "../match/events.ts";
import type { LiveMatch } from "../match/live-match.ts";
import type { Share } from "../process/share.ts";
import { A_MOMENT, type News, type Notifier } from "../push/notifier.ts";
import type { Member } from "./seats/member.ts";

/** Someone who plays in a room, whether or not they are there. */
export interface Person {
  /** That of their seat, or of their entry in an event. */
  readonly key: string | undefined;
  readonly seat: Seat;
  readonly looking: boolean;
}

export interface Crowd {
  readonly people: readonly Person[];
  /** That of whoever is making the news. */
  readonly share: Share;
}

/** Two full teams. */
const A_FEW = 8;
/** The most that a turn's clock may start late. */
const CLOCK_GRACE_MS = 15_000;

interface Told {
  readonly news: Omit<News, "audience">;
  readonly at: number;
  /** Those whom it concerned, and who were looking. */
  readonly witnesses: readonly string[];
}

/** Tells a room's players of what has happened while they were not looking. */
export class Crier {
  private last: string | undefined;
  private lookers = new Set<string>();
  /** For a rematch of this match. */
  private askings = 0;
  private latest: Told | undefined;

  constructor(
    private readonly code: string,
    private readonly live: LiveMatch,
    private readonly crowd: Crowd,
    private readonly notifier: Notifier,
  ) {
    // A turn is announced again, in case a crash lost it. An old result would be news to nobody.
    if (live.match.phase === "over") this.last = this.stamp;
  }

  matchChanged(): void {
    const { stamp } = this;
    if (!stamp || stamp === this.last) return;
    const follows =
      this.last === `${this.live.id} 0 deciding ${otherTeam(this.live.match.turnTeam)}` ||
      this.askings > 1;
    this.askings = 0;
    this.last = stamp;
    const { phase, shot, turnTeam } = this.live.match;
    if (phase === "over") return this.tell(stamp, { kind: "ended" }, () => true);
    // The first turn is for whoever starts, unless it follows the other team's opening choice, or its
    // answer to a rematch.
    if (shot === 0 && !follows) return;
    const people = this.crowd.people;
    const onTurn = (person: Person): boolean => people.length > 1 || person.seat !== "both";
    const quiet = people.some((person) => person.looking && this.playsFor(person, turnTeam));
    this.tell(
      stamp,
      { kind: "turn", quiet, lasts: this.turnLasts },
      (each) => onTurn(each) && this.playsFor(each, turnTeam),
    );
  }

  peopleChanged(): void {
    const lookers = new Set(
      this.crowd.people.flatMap(({ key, looking }) => (looking && key) || []),
    );
    for (const key of lookers) if (!this.lookers.has(key)) this.notifier.seen(this.code, key);
    this.lookers = lookers;
  }

  /** A socket has been found dead. Its player has seen nothing `since` it went silent. */
  wasCutOff(key: string | undefined, since: number): void {
    const { latest, crowd } = this;
    if (!key || !latest?.witnesses.includes(key) || latest.at < since) return;
    if (crowd.people.some((each) => each.key === key && each.looking)) return;
    const audience = new Map([[key, A_MOMENT]]);
    this.notifier.tell({ ...latest.news, audience, again: true }, crowd.share);
  }

  /** For someone's first seat. It is news if their team had nobody, or while a few are gathering. */
  joined({ id, name, seat }: { id: number; name: string; seat: Seat }): void {
    const { people } = this.crowd;
    const gathering = !this.live.match.lastShot && people.length <= A_FEW;
    const alone = people.filter((each) => each.seat === seat).length <= 1;
    if (this.live.match.phase !== "over" && (alone || gathering))
      this.tell(`${this.live.id} joined ${id}`, { kind: "joined", name }, () => true);
  }

  /** Only those who can answer are told, and nobody else's news is touched. */
  asked({ id, name }: Member, deciders: readonly Member[]): void {
    const absent = deciders.filter(({ device }) => device && !this.lookers.has(device));
    const tidings = { ...this.standing, kind: "asked", name } as const;
    const audience = new Map(absent.map(({ device }) => [device!, A_MOMENT]));
    this.notifier.tell(
      { code: this.code, stamp: `${this.live.id} asked ${id}`, tidings, audience },
      this.crowd.share,
    );
  }

  /** It is told once, though each team asks. */
  rematchAsked(): void {
    this.askings++;
    this.tell(`${this.live.id} rematch`, { kind: "rematch" }, () => true);
  }

  /** In ms, where the clock takes the turn in the end. */
  private get turnLasts(): number | undefined {
    const { clock } = this.live.match.settings;
    return clock ? 1000 * clock + CLOCK_GRACE_MS : undefined;
  }

  private get standing(): Omit<Tidings, "kind"> {
    const { teams, end, winner, finish } = outlineOf(this.live.match);
    return { end, winner, finish, teams: teams.map(({ name, total }) => ({ name, total })) };
  }

  private get stamp(): string | undefined {
    const { id, match } = this.live;
    const stage = match.phase === "over" ? "over" : turnOf(match);
    return stage && `${id} ${stage}`;
  }

  private playsFor({ seat }: Person, team: Team): boolean {
    return actsFor(seat, team, this.live.match.settings);
  }

  private tell(
    stamp: string,
    news: Pick<Tidings, "kind" | "name" | "quiet" | "lasts">,
    concerns: (person: Person) => boolean,
  ): void {
    const audience = new Map<string, number | undefined>();
    const witnesses: string[] = [];
    for (const person of this.crowd.people) {
      if (!person.key || !TEAMS.some((team) => this.playsFor(person, team))) continue;
      audience.set(person.key, !person.looking && concerns(person) ? A_MOMENT : undefined);
      if (person.looking && concerns(person)) witnesses.push(person.key);
    }
    const tidings = { ...news, ...this.standing };
    this.latest = { news: { code: this.code, stamp, tidings }, at: performance.now(), witnesses };
    this.notifier.tell({ ...this.latest.news, audience }, this.crowd.share);
  }
}
