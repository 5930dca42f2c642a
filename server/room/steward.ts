import { isDeepStrictEqual } from "node:util";
import { teamIn, type Game } from "../../shared/bonspiel/bonspiel.ts";
import { TEAMS, type Team } from "../../shared/curling/stones.ts";
import type { Action } from "../../shared/match/actions.ts";
import type { Match } from "../../shared/match/match.ts";
import { computerPlays } from "../../shared/match/settings.ts";
import type { Joiner } from "../../shared/protocol/messages.ts";
import { seatOf, type Seat } from "../../shared/protocol/room.ts";
import { EventState, type CurlingState } from "../../shared/protocol/state.ts";
import { unlessExpired } from "../bonspiel/bonspiels.ts";
import { hashOf, teamWith } from "../bonspiel/secrets.ts";
import type { LiveMatch } from "../match/live-match.ts";
import type { Services } from "../services.ts";
import type { StoredEvent } from "../store/events.ts";
import type { Person } from "./crier.ts";
import { NoShows } from "./no-shows.ts";
import type { Member, Seats } from "./seats.ts";

/** What someone came with: the hash of their device's secret, and the team whose pass they had. */
interface Claim {
  readonly device?: string;
  readonly team?: string;
}

export interface StewardedRoom {
  readonly state: CurlingState;
  readonly live: LiveMatch;
  readonly seats: Seats;
  readonly now: number;
  readonly attended: boolean;
  /** The event has changed. */
  refresh(): void;
}

/** Holds a match to what its event says: who sits where, the teams' names, and any result given. */
export class Steward {
  /** Whether the game goes on, or is waited for, with nobody here. The room must then stay loaded. */
  hosted = false;
  private readonly noShows: NoShows;
  private readonly claims = new Map<Member, Claim>();
  /** As last seated by. */
  private seatedBy: StoredEvent | undefined;
  private acting = false;

  private constructor(
    private readonly room: StewardedRoom,
    private readonly services: Services,
    private stored: StoredEvent,
  ) {
    this.noShows = new NoShows(room);
    room.state.event = new EventState().assign(room.live.match.event!);
  }

  /** Nothing, for a match that has outlived its event. */
  static async of(room: StewardedRoom, services: Services): Promise<Steward | undefined> {
    const stored = await services.bonspiels.read(room.live.match.event!.id).catch(unlessExpired);
    return stored ? new Steward(room, services, stored) : undefined;
  }

  get payer(): string {
    return this.stored.payer;
  }

  get clockRuns(): boolean {
    return this.noShows.underWay && !this.stored.event.paused;
  }

  /** Whether the computer may throw. It waits for its opponents, so that their place can still be filled. */
  get playsOn(): boolean {
    return this.noShows.underWay && (this.room.attended || this.hosted);
  }

  close(): void {
    this.services.host.release(this.payer, this.room.state.code);
  }

  /** Looks at the event again. If the store is down, what was known stands. */
  async catchUp(): Promise<void> {
    const stored = await this.services.bonspiels
      .recent(this.stored.event.id)
      .catch(() => undefined);
    if (!stored || stored.version <= this.stored.version) return;
    this.stored = stored;
    this.room.refresh();
  }

  /** The name by which the event knows a device. */
  nameOf({ device }: Joiner): string | undefined {
    return this.stored.event.players.find((player) => device && player.device === hashOf(device))
      ?.name;
  }

  /** Of the game's two teams, as the event knows them. */
  get people(): Person[] {
    const looking = new Set(
      [...this.claims].flatMap(([member, { device }]) =>
        this.room.seats.isLooking(member) ? device : [],
      ),
    );
    const teams = this.game?.teams;
    return this.stored.event.players.flatMap(({ device: key, team }) => {
      const side = TEAMS.find((each) => teams?.[each - 1] === team);
      return side ? { key, seat: seatOf(side), looking: looking.has(key) } : [];
    });
  }

  keyOf(member: Member): string | undefined {
    return this.claims.get(member)?.device;
  }

  admit(member: Member, { device, pass }: Joiner): void {
    const claim = { device: device && hashOf(device), team: teamWith(this.stored, pass) };
    this.claims.set(member, claim);
    this.seat(member, claim);
  }

  /** To be called every second, and whenever the people or the match have changed. */
  look(): void {
    const { live, seats } = this.room;
    const { match } = live;
    const { event } = this.stored;
    for (const [member, claim] of this.claims) {
      if (!seats.isListed(member)) this.claims.delete(member);
      else if (this.seatedBy !== this.stored && match.phase !== "over") this.seat(member, claim);
    }
    this.seatedBy = this.stored;

    const here = TEAMS.filter(
      (team) => computerPlays(match.settings, team) || seats.hasSomeone(team),
    );
    const counting = Boolean(match.settings.clock) && !event.paused && !this.game?.waited;
    this.noShows.note(here, match.shot >= 2 || match.phase === "over", counting);
    this.publish();
    this.holdPlace();

    if (this.acting || !this.actionFor(match)) return;
    this.acting = true;
    // If it is refused, the next look tries again.
    const done = (): boolean => (this.acting = false);
    live.act(undefined, (latest) => this.actionFor(latest)).then(done, done);
  }

  /** Nothing, if this match's game has been redrawn. */
  private get game(): Game | undefined {
    return this.stored.event.games.find(({ venue }) => venue?.matchId === this.room.live.id);
  }

  /** Where the organiser has put a player counts for more than the pass that they still have. */
  private seat(member: Member, claim: Claim): void {
    const player = this.stored.event.players.find(({ device }) => device === claim.device);
    const team = TEAMS.find(
      (each) => this.game?.teams[each - 1] === (player?.team ?? claim.team ?? ""),
    );
    const seat: Seat = team ? seatOf(team) : "watch";
    if (seat !== member.seat) this.room.seats.sit(member, seat);
  }

  private actionFor({ phase, badges }: Match): Action | undefined {
    const { game } = this;
    if (phase === "over" || phase === "sliding") return undefined;
    if (!game) return { type: "void" };
    if (game.result) {
      const team = TEAMS.find((each) => game.teams[each - 1] === game.result!.winner);
      return team ? { type: "award", team } : { type: "void", lapse: "bothAway" };
    }
    const nameOf = (team: Team): string => teamIn(this.stored.event, game.teams[team - 1]!).name;
    const team = TEAMS.find((each) => badges[each].name !== nameOf(each));
    const renamed =
      team && ({ type: "badge", team, badge: { ...badges[team], name: nameOf(team) } } as const);
    return this.noShows.ruling ?? renamed;
  }

  private holdPlace(): void {
    const { state, live } = this.room;
    const { phase, settings } = live.match;
    const timed = settings.clock && (this.noShows.underWay || !this.game?.waited);
    const wanted =
      phase !== "over" &&
      !this.stored.event.paused &&
      (timed || settings.computer?.team === "both");
    // An empty room keeps its place until it has left memory, so that the places bound those too.
    if (!wanted && this.room.attended) this.close();
    const placed =
      (wanted || !this.room.attended) && this.services.host.claim(this.payer, state.code);
    this.hosted = Boolean(wanted) && placed;
  }

  private publish(): void {
    const { missing, left } = this.noShows;
    const { name, paused = false } = this.stored.event;
    const shown = this.room.state.event!;
    shown.assign({ name, paused });
    shown.forfeitIn = left === undefined ? undefined : Math.ceil(left / 1000);
    if (isDeepStrictEqual(missing, [...shown.missing])) return;
    shown.missing.clear();
    shown.missing.push(...missing);
  }
}
