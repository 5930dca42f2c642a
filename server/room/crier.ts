import { otherTeam, TEAMS, type Team } from "../../shared/curling/stones.ts";
import { outlineOf } from "../../shared/protocol/outline.ts";
import type { Tidings } from "../../shared/protocol/push.ts";
import { actsFor, type Seat } from "../../shared/protocol/room.ts";
import { turnOf } from "../match/events.ts";
import type { LiveMatch } from "../match/live-match.ts";
import { A_MOMENT, type Notifier } from "../push/notifier.ts";

/** Someone who plays in a room, whether or not they are there. */
export interface Person {
  /** That of their seat, or of their entry in an event. */
  readonly key: string | undefined;
  readonly seat: Seat;
  readonly looking: boolean;
}

/** Tells a room's players of what has happened while they were not looking. */
export class Crier {
  private last: string | undefined;
  private lookers = new Set<string>();

  constructor(
    private readonly code: string,
    private readonly live: LiveMatch,
    private readonly people: () => readonly Person[],
    private readonly notifier: Notifier,
  ) {
    // A turn is announced again, in case a crash lost it. An old result would be news to nobody.
    if (live.match.phase === "over") this.last = this.stamp;
  }

  matchChanged(): void {
    const { stamp } = this;
    if (!stamp || stamp === this.last) return;
    const follows =
      this.last === `${this.live.id} 0 deciding ${otherTeam(this.live.match.turnTeam)}`;
    this.last = stamp;
    const { phase, shot, turnTeam } = this.live.match;
    if (phase === "over") return this.tell(stamp, { kind: "ended" }, () => true);
    // The first turn is for whoever starts, unless the other team has just made its opening choice.
    if (shot === 0 && !follows) return;
    const people = this.people();
    const onTurn = (person: Person): boolean => people.length > 1 || person.seat !== "both";
    const quiet = people.some((person) => person.looking && this.playsFor(person, turnTeam));
    this.tell(
      stamp,
      { kind: "turn", quiet },
      (each) => onTurn(each) && this.playsFor(each, turnTeam),
    );
  }

  peopleChanged(): void {
    const lookers = new Set(this.people().flatMap(({ key, looking }) => (looking && key) || []));
    for (const key of lookers) if (!this.lookers.has(key)) this.notifier.seen(this.code, key);
    this.lookers = lookers;
  }

  /** For someone's first seat. It is news until play begins, or if their team had nobody. */
  joined({ id, name, seat }: { id: number; name: string; seat: Seat }): void {
    const alone = this.people().filter((each) => each.seat === seat).length <= 1;
    if (this.live.match.phase !== "over" && (alone || !this.live.match.lastShot))
      this.tell(`${this.live.id} joined ${id}`, { kind: "joined", name }, () => true);
  }

  /** It is told once, though each team asks. */
  rematchAsked(): void {
    this.tell(`${this.live.id} rematch`, { kind: "rematch" }, () => true);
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
    news: Pick<Tidings, "kind" | "name" | "quiet">,
    concerns: (person: Person) => boolean,
  ): void {
    const audience = new Map<string, number | undefined>();
    for (const person of this.people())
      if (person.key && TEAMS.some((team) => this.playsFor(person, team)))
        audience.set(person.key, !person.looking && concerns(person) ? A_MOMENT : undefined);
    const { teams, end, winner } = outlineOf(this.live.match);
    const tidings = {
      ...news,
      end,
      winner,
      teams: teams.map(({ name, total }) => ({ name, total })),
    };
    this.notifier.tell({ code: this.code, stamp, tidings, audience });
  }
}
