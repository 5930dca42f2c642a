import type { Client } from "@colyseus/core";
import { type Highlight, highlightOf, latestFeat } from "../../shared/analysis/feats.ts";
import { type Bonspiel, type Game, teamIn } from "../../shared/bonspiel/bonspiel.ts";
import { byLink, join } from "../../shared/bonspiel/entry.ts";
import { stopWaitingForUntold, waitForUntold } from "../../shared/bonspiel/play.ts";
import { type Team, TEAMS } from "../../shared/curling/stones.ts";
import { MOVES } from "../../shared/engine/moves.ts";
import type { Action } from "../../shared/match/actions.ts";
import type { Match } from "../../shared/match/match.ts";
import { computerPlays, isTimed } from "../../shared/match/settings.ts";
import type { Joiner, Messages } from "../../shared/protocol/messages.ts";
import type { RoomView } from "../../shared/protocol/room-view.ts";
import { type Seat, seatOf } from "../../shared/protocol/room.ts";
import type { PushStore } from "../push/store.ts";
import { NoShows } from "../room/clocks/no-shows.ts";
import type { HostedMatch } from "../room/hosted-match.ts";
import type { Arriving, Seating } from "../room/parts.ts";
import type { Member, Person } from "../room/seats/member.ts";
import type { RoomSummary } from "../room/summary.ts";
import type { Bonspiels } from "./bonspiels.ts";
import { forfeits } from "./games.ts";
import type { Host } from "./host.ts";
import { type Claim, claimOf, playerFor, teamLinkedBy } from "./secrets.ts";
import type { StoredEvent } from "./store.ts";

interface Organisers {
  readonly bonspiels: Bonspiels;
  readonly host: Host;
  readonly notices: PushStore;
}

/**
 * Holds a match to what its event says: who sits where, the teams' names, and any result given. It
 * reads the event each second, so a change by another process needs no message.
 */
export class EventGame implements Seating {
  readonly timed = true;
  /** Whether the game goes on, or is waited for, with nobody here. */
  busy = false;
  /** The latest highlight since the room was loaded. `lookedAt` is the last throw checked for one. */
  private highlight: Highlight | undefined;
  private lookedAt: number;
  private readonly noShows: NoShows;
  private readonly claims = new Map<Member, Claim>();
  /** The teams that a notification of this game has reached. */
  private readonly reached = new Set<Team>();
  private asking = false;
  /** The version of the event from which the seats were last worked out. */
  private seatedBy: StoredEvent | undefined;
  private acting = false;

  constructor(
    private readonly room: HostedMatch,
    private readonly services: Organisers,
    private stored: StoredEvent,
  ) {
    this.noShows = new NoShows(room);
    this.lookedAt = room.live.match.shot;
  }

  get clockRuns(): boolean {
    return this.noShows.underWay && !this.stored.event.paused;
  }

  /** The computer waits for its opponents, so that their place can still be filled. */
  get playsOn(): boolean {
    return this.noShows.underWay && (this.room.attended || this.busy);
  }

  close(): void {
    this.services.host.release(this.stored.payer, this.room.code);
  }

  /**
   * Reads the event again: afresh if `now`, or else a recent copy. If the store is down, the known version
   * stands.
   */
  async catchUp(now = false): Promise<void> {
    const { bonspiels } = this.services;
    const stored = await bonspiels[now ? "read" : "recent"](this.stored.event.id).catch(
      () => undefined,
    );
    if (!stored || stored.version <= this.stored.version) return;
    this.stored = stored;
    this.room.update();
  }

  /** Reads the event again before a move, since the organiser may have just taken the sender off the team. */
  check(_client: Client, type: keyof Messages): Promise<void> | undefined {
    return type in MOVES ? this.catchUp(type === "concede") : undefined;
  }

  /** Admits a client. The same device may be a different player with a pass than without one. */
  async admit(client: Client, arriving: Arriving): Promise<void> {
    await this.enrol(arriving);
    const claim = claimOf(arriving.device, arriving.pass);
    const device = arriving.device && `${arriving.device} ${arriving.pass}`;
    const name = arriving.name || playerFor(this.stored, claim)?.name;
    const member = (client.userData = this.room.seats.join(client.sessionId, {
      ...arriving,
      device,
      name,
    }));
    this.claims.set(member, claim);
    this.seat(member, claim);
  }

  /** Whoever comes by a team's link is put on its roster, or else only watches. */
  private async enrol({ device, pass, name }: Joiner): Promise<void> {
    const claim = claimOf(device, pass);
    await this.catchUp(!playerFor(this.stored, claim));
    const teamFor = (stored: StoredEvent): string | undefined =>
      playerFor(stored, claim) ? undefined : teamLinkedBy(stored, pass);
    if (!this.sideOf(teamFor(this.stored)) || this.room.live.match.phase === "over") return;
    await this.services.bonspiels
      .change(this.stored.event.id, (stored) => {
        const team = teamFor(stored);
        return team
          ? join(stored.event, { device: claim.device ?? byLink(team), team, name })
          : stored.event;
      })
      .catch(() => {});
    await this.catchUp(true);
  }

  /** The players of the game's two teams, as the event knows them. */
  get people(): Person[] {
    const looking = new Set(
      [...this.claims].flatMap(([member, { device }]) =>
        this.room.seats.isLooking(member) ? device : [],
      ),
    );
    const { game } = this;
    return this.stored.event.players.flatMap(({ device: key, team }) => {
      const side = this.sideOf(team, game);
      return side ? { key, seat: seatOf(side), looking: looking.has(key) } : [];
    });
  }

  keyOf(member: Member): string | undefined {
    return this.claims.get(member)?.device;
  }

  show(): Partial<RoomView> {
    const { missing, left } = this.noShows;
    const { name, paused = false } = this.stored.event;
    const untold = missing.length > 0 && this.game?.untold !== undefined;
    const forfeitIn = left === undefined ? undefined : Math.ceil(left / 1000);
    return { event: { ...this.room.live.match.event!, name, paused, missing, untold, forfeitIn } };
  }

  summarise({ event, end, teams }: RoomView): Partial<RoomSummary> {
    const { game, missing, forfeitIn } = event!;
    const minutes = forfeitIn === undefined ? undefined : Math.ceil(forfeitIn / 60);
    const points = [teams[0]!.total, teams[1]!.total] as const;
    return { sheet: { game, end, points, missing, forfeitIn: minutes, highlight: this.highlight } };
  }

  update(): void {
    const { live, seats } = this.room;
    const { match } = live;
    const { event } = this.stored;
    for (const [member, claim] of this.claims) {
      if (!seats.isListed(member)) this.claims.delete(member);
      else if (this.seatedBy !== this.stored && match.phase !== "over") this.seat(member, claim);
    }
    this.seatedBy = this.stored;

    const having = (someone: (team: Team) => boolean): Team[] =>
      TEAMS.filter((team) => computerPlays(match.settings, team) || someone(team));
    const looks = (team: Team): boolean =>
      [...this.claims.keys()].some(
        (member) => member.seat === seatOf(team) && seats.isLooking(member),
      );
    const waited = this.game?.waited;
    this.noShows.note({
      connected: having((team) => seats.hasSomeone(team)),
      looking: having(looks),
      told: waited === false ? TEAMS : [...this.reached],
      bothHaveThrown: match.shot >= 2 || match.phase === "over",
      counting: forfeits(event) && !event.paused && !waited,
    });
    this.followUntold();
    this.noteHighlight();
    this.holdPlace();

    if (this.acting || !this.actionFor(match)) return;
    this.acting = true;
    // If the action is refused, the next update tries again.
    const done = (): boolean => (this.acting = false);
    live.act(undefined, (latest) => this.actionFor(latest)).then(done, done);
  }

  /** This match's game in the event, or undefined if it has been redrawn. */
  private get game(): Game | undefined {
    return this.stored.event.games.find(({ venue }) => venue?.matchId === this.room.live.id);
  }

  private sideOf(team: string | undefined, game = this.game): Team | undefined {
    return TEAMS.find((each) => team !== undefined && game?.teams[each - 1] === team);
  }

  /** Follows up teams that may not know of the game. A failure is tried again at the next update. */
  private followUntold(): void {
    const { game, noShows } = this;
    if (this.asking || !game) return;
    const haveCome = game.untold?.every((team) => noShows.hasSeen(this.sideOf(team)!));
    if (!haveCome && (!noShows.counting || noShows.untold.length === 0)) return;
    this.asking = true;
    const done = (): boolean => (this.asking = false);
    (haveCome ? this.changeGame(stopWaitingForUntold) : this.askAfterUntold(game)).then(done, done);
  }

  /** Learns whether a notification has reached a missing team, and in the end leaves it to the organiser. */
  private async askAfterUntold({ teams }: Game): Promise<void> {
    const { noShows } = this;
    for (const side of noShows.untold) {
      const keys = this.people.flatMap(({ key, seat }) => (seat === seatOf(side) ? key! : []));
      if (await this.services.notices.hasReached(this.room.code, keys)) this.reached.add(side);
    }
    // A team may have come in the meantime.
    const untold = noShows.untold
      .filter((side) => !this.reached.has(side))
      .map((side) => teams[side - 1]!);
    if (noShows.needsOrganiser && untold.length > 0)
      await this.changeGame((event, matchId) => waitForUntold(event, matchId, untold));
  }

  private changeGame(change: (event: Bonspiel, matchId: string) => Bonspiel): Promise<unknown> {
    return this.services.bonspiels.change(this.stored.event.id, ({ event }) =>
      change(event, this.room.live.id),
    );
  }

  private seat(member: Member, claim: Claim): void {
    const team = this.sideOf(playerFor(this.stored, claim)?.team);
    const seat: Seat = team ? seatOf(team) : "watch";
    if (seat !== member.seat) this.room.seats.sit(member, seat);
  }

  private actionFor({ phase, badges }: Match): Action | undefined {
    const { game } = this;
    if (phase === "over" || phase === "sliding") return undefined;
    if (!game) return { type: "void" };
    if (game.result) {
      const team = TEAMS.find((each) => game.teams[each - 1] === game.result!.winner);
      const lapse = game.result.how === "withdrawn" ? "withdrawn" : undefined;
      return team ? { type: "award", team, lapse } : { type: "void", lapse: "bothAway" };
    }
    const nameOf = (team: Team): string => teamIn(this.stored.event, game.teams[team - 1]!).name;
    const team = TEAMS.find((each) => badges[each].name !== nameOf(each));
    const renamed =
      team && ({ type: "badge", team, badge: { ...badges[team], name: nameOf(team) } } as const);
    return this.noShows.ruling ?? renamed;
  }

  private holdPlace(): void {
    const { live } = this.room;
    const { phase, settings } = live.match;
    const timed = this.noShows.underWay
      ? isTimed(settings)
      : forfeits(this.stored.event) && !this.game?.waited;
    const wanted =
      phase !== "over" &&
      !this.stored.event.paused &&
      (timed || settings.computer?.team === "both");
    // An empty room keeps its place until it is unloaded, so that the places limit empty rooms too.
    if (!wanted && this.room.attended) this.close();
    const placed =
      (wanted || !this.room.attended) &&
      this.services.host.claim(this.stored.payer, this.room.code);
    this.busy = Boolean(wanted) && placed;
  }

  private noteHighlight(): void {
    const { match, journal } = this.room.live;
    if (match.shot === this.lookedAt) return;
    this.lookedAt = match.shot;
    this.highlight =
      highlightOf(journal.moments.at(-1)!, latestFeat(journal.moments)) ?? this.highlight;
  }
}
