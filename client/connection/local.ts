import { signal } from "@preact/signals";
import type { Question } from "../../shared/computer/skip.ts";
import { DEFAULT_NAME } from "../../shared/curling/names.ts";
import { type ComputerHost, ComputerPlayer } from "../../shared/engine/computer-player.ts";
import { headerFrom } from "../../shared/engine/header.ts";
import { liveViewOf } from "../../shared/engine/live-view.ts";
import { type Move, MOVES } from "../../shared/engine/moves.ts";
import { refusalFor, Refused } from "../../shared/problems.ts";
import { type Messages, messages, parse } from "../../shared/protocol/messages.ts";
import type { PlayerView } from "../../shared/protocol/room-view.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { endOf, type EndRecord, timelineOf } from "../../shared/record/timeline.ts";
import { Failed } from "../device/api.ts";
import { explain } from "../strings/text.ts";
import type { Connection, MatchListener } from "./connection.ts";
import { PAGE_ORIGIN, PageMatch } from "./page-match.ts";
import { snapshotOf } from "./snapshot.ts";

const SESSION = "here";

interface LocalOptions {
  /** The match to go on with. A new one has no actions. */
  readonly record: MatchRecord;
  readonly think: ComputerHost["think"];
  readonly timeScale?: number;
}

/** A match that is played in this page, with no server. Its one player may sit anywhere. */
export class LocalConnection implements Connection {
  readonly status = signal("online" as const);
  readonly problem = signal(undefined);
  private me: PlayerView = { id: 1, name: DEFAULT_NAME.player(1), seat: "watch", connected: true };
  private match!: PageMatch;
  private computer!: ComputerPlayer;
  private readonly host = {
    playing: true,
    think: (question: Question) => this.options.think(question),
    affordThrow: (move: () => Promise<void>) => move(),
  };

  constructor(
    private readonly options: LocalOptions,
    private readonly listener: MatchListener,
  ) {
    this.open(options.record);
  }

  get record(): MatchRecord {
    return this.match.record;
  }

  send<Type extends keyof Messages>(type: Type, message: Messages[Type]): boolean {
    this.handle(type, message).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      this.listener.onRefusal(refusalFor(error, type));
    });
    return true;
  }

  async end(matchId: string, number: number, from: number): Promise<EndRecord> {
    const { live } = this.match;
    const end =
      matchId === live.id && (live.recentEnd(number) ?? endOf(timelineOf(this.record), number));
    if (!end) throw new Failed(explain({ code: "noSuchEnd" }), false);
    return { ...end, shots: end.shots.filter(({ shot }) => shot >= from) };
  }

  close(): void {
    this.host.playing = false;
    void this.match.live.close();
  }

  private open(record: MatchRecord): void {
    const changed = (): void => (this.computer.nudge(), this.show());
    this.match = new PageMatch(record, this.options.timeScale ?? 1, changed, () => this.show());
    this.computer = new ComputerPlayer(this.match.live, this.host);
    queueMicrotask(() => this.match.live.resume());
  }

  private async handle(type: keyof Messages, given: unknown): Promise<void> {
    const message = parse(messages[type], given) as never;
    // As over a socket, the answer comes after `send` has returned.
    await Promise.resolve();
    const { live } = this.match;
    if (type in MOVES) return live.move(type as Move, this.me, message);
    if (type === "sweep") return live.sweep(this.me, message);
    if (type === "rematch") return this.rematch();
    if (type === "aim") live.call(this.me, message);
    else if (type === "sit") this.me = { ...this.me, seat: (message as Messages["sit"]).seat };
    else if (type === "name")
      this.me = { ...this.me, name: (message as Messages["name"]).name || DEFAULT_NAME.player(1) };
    // The rest are for other people, and there are none.
    else return;
    this.show();
  }

  private rematch(): void {
    const { phase, settings, badges } = this.match.live.match;
    if (phase !== "over") throw new Refused({ code: "notOver" });
    this.open({ ...headerFrom(PAGE_ORIGIN, settings, { badges }), actions: [] });
  }

  private show(): void {
    const view = { ...liveViewOf(this.match.live), players: { [SESSION]: this.me } };
    this.listener.onState(snapshotOf(view, SESSION));
  }
}
