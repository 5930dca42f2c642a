import { SYSTEM_CLOCK } from "../../shared/clock.ts";
import { planShot, type PlannedShot, type Question } from "../../shared/computer/skip.ts";
import { DEFAULT_NAME } from "../../shared/curling/names.ts";
import { STEP } from "../../shared/curling/step.ts";
import { otherTeam } from "../../shared/curling/stones.ts";
import { type ComputerHost, ComputerPlayer } from "../../shared/engine/computer-player.ts";
import { headerFrom } from "../../shared/engine/header.ts";
import { Journal } from "../../shared/engine/journal.ts";
import { LiveMatch, type Venue } from "../../shared/engine/live-match.ts";
import { liveViewOf } from "../../shared/engine/live-view.ts";
import { type Move, MOVES } from "../../shared/engine/moves.ts";
import { type MatchStorage, Superseded } from "../../shared/engine/storage.ts";
import type { Action } from "../../shared/match/actions.ts";
import { type Refusal, refusalFor, Refused } from "../../shared/problems.ts";
import { type Messages, messages, parse } from "../../shared/protocol/messages.ts";
import type { PlayerView, RoomView } from "../../shared/protocol/room-view.ts";
import { type Seat, seatOf } from "../../shared/protocol/room.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { endOf, type EndRecord, timelineOf } from "../../shared/record/timeline.ts";
import { DEVICE_ORIGIN } from "./origin.ts";
import type { Shelf } from "./shelf.ts";

/** What a page is told. `saved` is whether the match would outlast a reload. */
export type News =
  | { readonly view: RoomView; readonly player: PlayerView; readonly saved: boolean }
  | { readonly refusal: Refusal }
  | { readonly broken: true };

export interface SoloOptions {
  readonly name?: string;
  readonly timeScale?: number;
}

/** The computer may have been brought in after the match was made. */
function seatIn(record: MatchRecord): Seat {
  const { computer } = timelineOf(record).match.settings;
  return computer && computer.team !== "both" ? seatOf(otherTeam(computer.team)) : "both";
}

/** A match with no server: the engine, the computer and one player, who may sit anywhere. */
export class SoloMatch implements Venue, MatchStorage, ComputerHost {
  readonly clock = SYSTEM_CLOCK;
  readonly paused = false;
  readonly timeScale: number;
  playing = true;
  private player: PlayerView;
  private live!: LiveMatch;
  private computer!: ComputerPlayer;
  private actions: readonly Action[] = [];
  /** How many of the actions are on the shelf. */
  private shelved = 0;
  private saved = true;
  private timer: ReturnType<typeof setInterval> | undefined;

  /** Without a `shelf`, the match is only in memory. */
  constructor(
    record: MatchRecord,
    { name, timeScale = 1 }: SoloOptions,
    private readonly tell: (news: News) => void,
    private readonly shelf?: Shelf,
  ) {
    this.timeScale = timeScale;
    this.player = {
      id: 1,
      name: name ?? DEFAULT_NAME.player(1),
      seat: seatIn(record),
      connected: true,
    };
    void this.open(record);
  }

  record(): MatchRecord {
    return { ...this.live.journal.header, actions: this.actions };
  }

  async send(type: keyof Messages, given: unknown): Promise<void> {
    try {
      await this.handle(type, parse(messages[type], given) as never);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.tell({ refusal: refusalFor(error, type) });
    }
  }

  end(matchId: string, number: number): EndRecord | undefined {
    if (matchId !== this.live.id) return undefined;
    return this.live.recentEnd(number) ?? endOf(timelineOf(this.record()), number);
  }

  close(): void {
    this.playing = false;
    void this.live.close();
  }

  /** A stone's sweeps are many, and are shelved together as it stops. */
  async append(action: Action): Promise<void> {
    const actions = [...this.actions, action];
    if (action.type !== "sweep") await this.shelve({ ...this.record(), actions });
    this.actions = actions;
  }

  setTick(tick?: () => void): void {
    clearInterval(this.timer);
    if (tick) this.timer = setInterval(tick, 1000 * STEP);
  }

  matchChanged(): void {
    this.computer.nudge();
    this.stonesMoved();
  }

  stonesMoved(): void {
    this.tell({ view: liveViewOf(this.live), player: this.player, saved: this.saved });
  }

  /** If another tab has played on, this one goes on from there. Any other cause is a fault in the code. */
  fail(cause: unknown): void {
    const { live } = this;
    void live.close();
    if (cause instanceof Superseded)
      void this.shelf!.read(live.id).then((record) => this.open(record!));
    else {
      this.tell({ broken: true });
      reportError(cause);
    }
  }

  async think(question: Question): Promise<PlannedShot> {
    // The page hears of the last stone first.
    await this.clock.sleep(0);
    return planShot(question);
  }

  affordThrow(move: () => Promise<void>): Promise<void> {
    return move();
  }

  private async open(record: MatchRecord): Promise<void> {
    this.actions = record.actions;
    this.shelved = record.actions.length;
    const live = (this.live = new LiveMatch(new Journal(this, record), this));
    this.computer = new ComputerPlayer(live, this);
    await this.shelve(record).then(
      () => this.playing && live.resume(),
      (cause: unknown) => this.fail(cause),
    );
  }

  /** If the browser will not store the record, the match goes on, and the player is told. */
  private async shelve(record: MatchRecord): Promise<void> {
    try {
      await this.shelf?.write(record, this.shelved);
      [this.shelved, this.saved] = [record.actions.length, true];
    } catch (error) {
      if (error instanceof Superseded) throw error;
      this.saved = false;
    }
  }

  private async handle(type: keyof Messages, message: never): Promise<void> {
    const { live, player } = this;
    if (type in MOVES) return live.move(type as Move, player, message);
    if (type === "sweep") return live.sweep(player, message);
    if (type === "rematch") return this.rematch();
    if (type === "aim") live.call(player, message);
    else if (type === "sit") this.player = { ...player, seat: (message as Messages["sit"]).seat };
    else if (type === "name")
      this.player = {
        ...player,
        name: (message as Messages["name"]).name || DEFAULT_NAME.player(1),
      };
    // The other messages concern other people, and there are none.
    else return;
    this.stonesMoved();
  }

  private async rematch(): Promise<void> {
    const { phase, settings, badges } = this.live.match;
    if (phase !== "over") throw new Refused({ code: "notOver" });
    const { position: _position, ...fromStart } = settings;
    await this.open({ ...headerFrom(DEVICE_ORIGIN, fromStart, { badges }), actions: [] });
  }
}
