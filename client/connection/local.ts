import { signal } from "@preact/signals";
import { proxy, releaseProxy, type Remote } from "comlink";
import type { Messages } from "../../shared/protocol/messages.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import type { EndRecord } from "../../shared/record/timeline.ts";
import { Failed } from "../device/api.ts";
import type { Engine } from "../engine/engine.ts";
import type { News, SoloMatch } from "../engine/solo-match.ts";
import { explain, text } from "../strings/text.ts";
import type { Connection, MatchListener } from "./connection.ts";
import { snapshotOf } from "./snapshot.ts";

const SESSION = "here";

export interface LocalOptions {
  readonly engine: Remote<Engine>;
  /** The match to go on with. A new one has no actions. */
  readonly record: MatchRecord;
  readonly options: Parameters<Engine["open"]>[1];
}

/** A match that is played on this device, with no server. */
export class LocalConnection implements Connection {
  readonly status = signal<"connecting" | "online" | "refused">("connecting");
  readonly problem = signal<string | undefined>(undefined);
  /** False while the browser will not store the match. */
  readonly saved = signal(true);
  private readonly match: Promise<Remote<SoloMatch>>;
  private closed = false;

  /** If `opening` is rejected with `Failed`, the error's message becomes the `problem`. */
  constructor(
    opening: Promise<LocalOptions>,
    private readonly listener: MatchListener,
  ) {
    const tell = proxy((news: News) => this.hear(news));
    this.match = opening.then(({ engine, record, options }) => engine.open(record, options, tell));
    this.match.catch(({ message }: Failed) => this.fail(message));
  }

  async record(): Promise<MatchRecord> {
    return (await this.match).record();
  }

  send<Type extends keyof Messages>(type: Type, message: Messages[Type]): boolean {
    if (this.status.peek() !== "online" || this.closed) return false;
    void this.match.then((match) => match.send(type, message));
    return true;
  }

  async end(matchId: string, number: number, from: number): Promise<EndRecord> {
    const end = !this.closed && (await (await this.match).end(matchId, number));
    if (!end) throw new Failed(explain({ code: "noSuchEnd" }), false);
    return { ...end, shots: end.shots.filter(({ shot }) => shot >= from) };
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.match.then(async (match) => (await match.close(), match[releaseProxy]())).catch(() => {});
  }

  private fail(problem: string): void {
    this.problem.value = problem;
    this.status.value = "refused";
  }

  private hear(news: News): void {
    if (this.closed) return;
    if ("refusal" in news) return this.listener.onRefusal(news.refusal);
    if ("broken" in news) return this.fail(text.device.broken);
    const { view, player, saved } = news;
    this.status.value = "online";
    this.saved.value = saved;
    const inRoom = { ...view, code: view.matchId, players: { [SESSION]: player } };
    this.listener.onState({ ...snapshotOf(inRoom, SESSION), onDevice: true });
  }
}
