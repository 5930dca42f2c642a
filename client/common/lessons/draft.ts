import { type Signal, signal } from "@preact/signals";
import { dequal } from "dequal";
import { lessonIdFor } from "../../../shared/puzzles/lesson-ids.ts";
import { type Lesson, LESSON_LIMITS } from "../../../shared/puzzles/lesson.ts";
import { ask, type Failed } from "../../device/api.ts";
import { newSecret } from "../../device/storage.ts";
import { pageText } from "../../strings/page-text.ts";
import { copies, type Copy } from "./copies.ts";
import { dropKey, keepKey, keyOf } from "./keys.ts";
import { openLesson } from "./opening.ts";

/** The delays before sending, in ms: after the latest change, and after a failure that may pass. */
const SEND = { after: 800, again: 5000 } as const;

/** Drafts outlast a page, so that a change goes on being sent while the coach moves about. */
const drafts = new Map<string, Draft>();

/** A lesson that this device can change. Each change is kept here at once, and sent as soon as can be. */
export class Draft {
  readonly id: string;
  readonly lesson: Signal<Lesson>;
  readonly unsent: Signal<boolean>;
  /** The server no longer has the lesson. Any change puts it back. */
  readonly gone: Signal<boolean>;
  /** What the coach has to know of how saving has gone. */
  readonly trouble = signal<string | undefined>(undefined);
  /** Counts the times that another device's changes have taken the place of these. */
  readonly overtaken = signal(0);
  /** Whether `trouble` is about a change not reaching the server. If so, it clears when a change arrives. */
  private unheard = false;
  private revision: number;
  private doubtful: Lesson | undefined;
  private stamp: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private sending: Promise<void> = Promise.resolve();

  private constructor(
    readonly key: string,
    copy: Omit<Copy, "id"> & { gone?: boolean },
  ) {
    this.id = lessonIdFor(key);
    ({ revision: this.revision, doubtful: this.doubtful, stamp: this.stamp } = copy);
    this.lesson = signal(copy.lesson);
    this.unsent = signal(false);
    this.gone = signal(copy.gone ?? false);
    drafts.set(this.id, this);
    keepKey(key, copy.lesson.title);
    if (copy.unsent) this.change(copy.lesson);
  }

  static make(lesson: Lesson): Draft {
    return new Draft(newSecret(), { revision: 0, lesson, unsent: true });
  }

  static copy(lesson: Lesson): Draft {
    const title = pageText.lessons.copyOf(lesson.title).slice(0, LESSON_LIMITS.title);
    return Draft.make({ ...lesson, title });
  }

  /** Throws `Failed`. */
  static async open(key: string): Promise<Draft> {
    const id = lessonIdFor(key);
    const busy = (): Draft | undefined =>
      drafts.get(id)?.unsent.peek() ? drafts.get(id) : undefined;
    if (busy()) return busy()!;
    const copy = await openLesson(id, true);
    return busy() ?? new Draft(key, copy);
  }

  /** Takes up the sending of changes that were made before the game was last closed. */
  static async resume(): Promise<void> {
    for (const { id, unsent } of await copies.all()) {
      const key = keyOf(id);
      if (unsent && key) await Draft.open(key);
    }
  }

  change(lesson: Lesson): void {
    this.lesson.value = lesson;
    this.unsent.value = true;
    this.gone.value = false;
    keepKey(this.key, lesson.title);
    void this.keep();
    this.sendIn(SEND.after);
  }

  /** Deletes the lesson. If it throws `Failed`, nothing has been deleted. */
  async delete(): Promise<void> {
    await this.send();
    await ask(`lessons/${this.id}/delete`, {}, this.key).catch((failure: Failed) => {
      if (failure.problem?.code !== "noSuchLesson") throw failure;
    });
    this.unsent.value = false;
    dropKey(this.id);
    await copies.delete(this.id);
  }

  /** Resolves once what has been changed so far has been sent, or could not be. */
  send(): Promise<void> {
    clearTimeout(this.timer);
    return (this.sending = this.sending.then(() => this.sendLatest()));
  }

  private sendIn(wait: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.send(), wait);
  }

  /** Unsent changes that another tab has stored meanwhile become a lesson of their own. */
  private async keep(): Promise<boolean> {
    let displaced: Lesson | undefined;
    const stored = await copies.change(this.id, (old) => {
      const { id, revision, doubtful } = this;
      const [lesson, unsent] = [this.lesson.peek(), this.unsent.peek()];
      if (old?.unsent && old.stamp !== this.stamp && !dequal(old.lesson, lesson))
        displaced = old.lesson;
      return { id, revision, lesson, unsent, doubtful, stamp: (this.stamp = Math.random()) };
    });
    if (displaced) this.trouble.value = pageText.lessons.otherTab(copyOf(displaced));
    return stored;
  }

  private async sendLatest(): Promise<void> {
    if (!this.unsent.peek()) return;
    // A version whose answer was lost may have been accepted. It is sent first, so that it is not
    // mistaken for another device's.
    const lesson = (this.doubtful ??= this.lesson.peek());
    await this.keep();
    try {
      const body = { lesson, revision: this.revision };
      ({ revision: this.revision } = await ask<{ revision: number }>("lessons", body, this.key));
    } catch (error) {
      return this.failed(error as Failed);
    }
    this.doubtful = undefined;
    this.unsent.value = !dequal(this.lesson.peek(), lesson);
    if (this.unheard) this.trouble.value = undefined;
    this.unheard = false;
    await this.keep();
    await this.sendLatest();
  }

  private async failed({ problem, passing, message }: Failed): Promise<void> {
    if (!passing) this.doubtful = undefined;
    if (problem?.code === "lessonChanged")
      return this.keepBoth().catch(() => this.sendIn(SEND.again));
    const where = pageText.lessons[(await this.keep()) ? "onlyHere" : "onlyInTab"];
    this.trouble.value = problem ? `${message} ${where}` : where;
    this.unheard = true;
    if (passing) this.sendIn(SEND.again);
  }

  /** Settles a clash with another device: its changes keep the link, and this device's become a new lesson. */
  private async keepBoth(): Promise<void> {
    const theirs = await ask<Copy>(`lessons/${this.id}`);
    this.trouble.value = pageText.lessons.keptBoth(copyOf(this.lesson.peek()));
    this.unheard = false;
    this.revision = theirs.revision;
    this.lesson.value = theirs.lesson;
    this.unsent.value = false;
    this.overtaken.value++;
    await this.keep();
  }
}

/** Copies `lesson` as a new lesson, and returns the copy's title. */
const copyOf = (lesson: Lesson): string => Draft.copy(lesson).lesson.peek().title;
