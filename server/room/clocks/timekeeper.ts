import { type Team, TEAMS } from "../../../shared/curling/stones.ts";
import { REMEDIES, type Remedy } from "../../../shared/protocol/room.ts";

/** How long to wait, in ms, for a player who has dropped and for one who is here but does not throw. */
const PATIENCE = { dropped: 60_000, idle: 300_000 } as const;

/** A team that is holding a match up. */
export interface Wait {
  readonly team: Team;
  /** How much longer the team may take, in ms. */
  readonly left: number;
  /** What the other player may do about it now. */
  readonly choices: readonly Remedy[];
}

/** How long each player is waited for. */
export class Timekeeper {
  /** When the wait for each team that has dropped runs out. */
  private readonly dueBack = new Map<Team, number>();
  /** `awayLeft` is what a team that came back has left of its wait. It is refilled only by a new turn. */
  private turn = { key: "", due: Infinity, awayLeft: new Map<Team, number>() };
  /** The teams seen since the room was loaded. No other can forfeit, since the server may be to blame. */
  private readonly seen = new Set<Team>();

  constructor(private readonly clock: { readonly now: number }) {}

  get anyoneSeen(): boolean {
    return this.seen.size > 0;
  }

  get anyoneAway(): boolean {
    return this.dueBack.size > 0;
  }

  hasSeen(team: Team): boolean {
    return this.seen.has(team);
  }

  /** Whether both teams have been gone for too long. */
  get abandoned(): boolean {
    const overdue = (team: Team): boolean => (this.dueBack.get(team) ?? Infinity) <= this.clock.now;
    return this.anyoneSeen && TEAMS.every(overdue);
  }

  /** Clears the waits for dropped teams, while the match is not under way. */
  reset(): void {
    this.dueBack.clear();
  }

  /** Records who is here. `key` is different for each turn, and `turnTeam` is the team on turn. */
  note(key: string, turnTeam: Team, isHere: (team: Team) => boolean): void {
    if (key !== this.turn.key)
      this.turn = { key, due: this.clock.now + PATIENCE.idle, awayLeft: new Map() };
    for (const team of TEAMS) {
      if (isHere(team)) this.noteHere(team, team === turnTeam);
      else this.noteAway(team);
    }
  }

  /** The team being waited for, if any. A slow thrower is reported only in their last minute. */
  waitFor(turnTeam: Team): Wait | undefined {
    const [away] = [...this.dueBack].toSorted((a, b) => a[1] - b[1]);
    const [team, due] = away ?? [turnTeam, this.turn.due];
    const left = Math.max(0, due - this.clock.now);
    if (left > 0) return away || left <= PATIENCE.dropped ? { team, left, choices: [] } : undefined;
    return { team, left, choices: this.seen.has(team) ? REMEDIES : ["wait", "void"] };
  }

  extend(team: Team): void {
    const due = this.clock.now + PATIENCE.dropped;
    if (this.dueBack.has(team)) this.dueBack.set(team, due);
    else this.turn.due = due;
  }

  private noteAway(team: Team): void {
    if (this.dueBack.has(team)) return;
    this.dueBack.set(team, this.clock.now + (this.turn.awayLeft.get(team) ?? PATIENCE.dropped));
  }

  private noteHere(team: Team, onTurn: boolean): void {
    const { dueBack, turn } = this;
    const { now } = this.clock;
    this.seen.add(team);
    const due = dueBack.get(team);
    if (due === undefined) return;
    // After a pause there is a minute to throw, unless the thrower has made a pause before.
    if (!onTurn || !turn.awayLeft.has(team)) turn.due = Math.max(turn.due, now + PATIENCE.dropped);
    turn.awayLeft.set(team, Math.max(0, due - now));
    dueBack.delete(team);
  }
}
