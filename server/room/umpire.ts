import { otherTeam, TEAMS, type Team } from "../../shared/curling/stones.ts";
import type { Action } from "../../shared/match/actions.ts";
import type { Match } from "../../shared/match/match.ts";
import { Refused } from "../../shared/problems.ts";
import { seatOf, type Remedy, type Seat } from "../../shared/protocol/room.ts";
import { PauseState } from "../../shared/protocol/state.ts";
import { conclude, release } from "../ladder/engagements.ts";
import type { Store } from "../store/store.ts";
import type { Rink } from "./rink.ts";
import type { Member, Seats } from "./seats.ts";
import { Timekeeper, type Wait } from "./timekeeper.ts";

interface Proceedings {
  readonly match: Match;
  /** Stores the action that `decide` gives for the match as it then is, if it gives one. */
  rule(decide: (match: Match, matchId: string) => Promise<Action | undefined>): void;
}

/** Runs a rated match: who may sit, what happens when someone stops playing, and the rating. */
export class Umpire {
  private readonly time: Timekeeper;
  private matchId: string;
  private ratedMatchId = "";

  constructor(
    private readonly rink: Rink,
    private readonly play: Proceedings,
    private readonly seats: Seats,
    private readonly store: Store,
  ) {
    this.time = new Timekeeper(rink);
    this.matchId = rink.state.matchId;
  }

  /** While true, the room must stay loaded. */
  get busy(): boolean {
    const { players, phase } = this.play.match;
    return (
      players !== undefined &&
      (phase === "over" ? this.ratedMatchId !== this.rink.state.matchId : this.time.anyoneSeen)
    );
  }

  /** A socket outlasts its sign-in, so each move checks that this has not been ended since. */
  async vouch(session: string | undefined): Promise<void> {
    const open =
      session === undefined || (await this.store.accounts.hasSession(session).catch(() => true));
    if (!open) throw new Refused({ code: "signedOut" });
  }

  async sit(member: Member, seat: Seat): Promise<void> {
    if (seat === member.seat) return;
    if (seat !== "watch" && !this.rink.state.locked) {
      if (!member.account) throw new Refused({ code: "signInToSit" });
      if (seat === "both") throw new Refused({ code: "oneTeamOnly" });
      const elsewhere = await release(this.store, member.account.id);
      if (elsewhere && elsewhere !== this.rink.state.code)
        throw new Refused({ code: "playingElsewhere", room: elsewhere });
    }
    if (this.rink.state.locked) throw new Refused({ code: "seatsLocked" });
    const holder =
      seat === "watch" ? undefined : this.seats.members.find((each) => each.seat === seat);
    if (holder && this.seats.isHere(holder)) throw new Refused({ code: "seatTaken" });
    if (holder) this.seats.sit(holder, "watch");
    this.seats.sit(member, seat);
  }

  /** To be called every second, and whenever the people or the match have changed. */
  look(): void {
    const { match } = this.play;
    if (this.matchId !== this.rink.state.matchId) {
      this.matchId = this.rink.state.matchId;
      // A player who had gone did not ask for this rematch.
      for (const member of this.seats.members)
        if (member.seated && !this.seats.isHere(member)) this.seats.sit(member, "watch");
    }
    if (match.phase === "over") this.rate(match);
    else if (!match.players) this.pair();
    else this.keepTime(match);
    this.publish();
  }

  /** The action for a player's choice, or nothing if they wait. */
  remedy(seat: Seat, choice: Remedy): Action | undefined {
    const waited = this.waitedFor();
    if (!waited?.choices.includes(choice)) throw new Refused({ code: "noSuchRemedy" });
    if (seat !== seatOf(otherTeam(waited.team))) throw new Refused({ code: "notWaiting" });
    if (choice !== "wait")
      return choice === "win" ? { type: "forfeit", team: waited.team } : { type: "void" };
    this.time.extend(waited.team);
    return undefined;
  }

  private present(team: Team): Member | undefined {
    return this.seats.members.find(
      (each) => each.seat === seatOf(team) && each.account && this.seats.isHere(each),
    );
  }

  private pair(): void {
    this.time.reset();
    if (!TEAMS.every((team) => this.present(team))) return;
    this.play.rule(async (match, matchId) => {
      const [one, two] = TEAMS.map((team) => this.present(team));
      if (match.players || match.phase === "over" || !one || !two) return undefined;
      const players = { 1: one.account!, 2: two.account! };
      if (await this.store.ratings.engage(matchId, this.rink.state.code, [players[1], players[2]]))
        return { type: "pair", players };
      // One of them has started another rated match since sitting down.
      for (const member of [one, two]) {
        const gone =
          (await this.store.accounts.named(member.account!.name))?.id !== member.account!.id;
        if (gone || (await release(this.store, member.account!.id)))
          this.seats.sit(member, "watch");
      }
      this.rink.announceSoon();
      return undefined;
    });
  }

  private keepTime({ players, phase, shot, turnTeam }: Match): void {
    const { time } = this;
    // The record says who plays. A seat may have changed while the pairing was being stored.
    for (const member of this.seats.members) {
      const team = TEAMS.find((each) => players![each].id === member.account?.id);
      const seat = team ? seatOf(team) : "watch";
      if (member.account && member.seat !== seat) this.seats.sit(member, seat);
    }
    if (!time.anyoneSeen && TEAMS.some((team) => this.present(team)))
      this.store.ratings.markMissing(this.matchId, null).catch(() => {});
    const turn = { key: `${this.matchId} ${shot} ${phase}`, team: turnTeam };
    time.note(turn, (team) => this.present(team) !== undefined);
    if (!time.abandoned) return;
    this.play.rule(async (match) =>
      time.abandoned && match.phase !== "over" && match.phase !== "sliding"
        ? { type: "void" }
        : undefined,
    );
  }

  private rate(match: Match): void {
    const { state } = this.rink;
    if (this.ratedMatchId === state.matchId) return;
    this.play.rule(async (latest, matchId) => {
      if (latest !== match || this.ratedMatchId === matchId) return undefined;
      state.ratingChange = await conclude(this.store, matchId, match);
      this.ratedMatchId = matchId;
      this.rink.announceSoon();
      return undefined;
    });
  }

  private waitedFor(): Wait | undefined {
    const { players, phase, turnTeam } = this.play.match;
    if (!players || phase === "over" || phase === "sliding") return undefined;
    return this.time.waitFor(turnTeam);
  }

  private publish(): void {
    const { state } = this.rink;
    const waited = this.waitedFor();
    const pause = waited && {
      team: waited.team,
      seconds: Math.ceil(waited.left / 1000),
      choices: waited.choices,
    };
    const phase = waited && this.time.anyoneAway ? "paused" : this.play.match.phase;
    if (phase !== "over") state.ratingChange = 0;
    if (phase === state.phase && JSON.stringify(pause) === JSON.stringify(state.pause)) return;
    // A change to or from sliding goes out with the stones, and not from here.
    if (state.phase !== "sliding" && phase !== "sliding") state.phase = phase;
    state.pause = pause && new PauseState({ team: pause.team, seconds: pause.seconds });
    state.pause?.choices.push(...pause!.choices);
    this.rink.announceSoon();
  }
}
