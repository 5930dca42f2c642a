import { type Signal, signal } from "@preact/signals";
import { lessonIdFor } from "../../../shared/puzzles/lesson-ids.ts";
import { type Lesson, LESSON_LIMITS } from "../../../shared/puzzles/lesson.ts";
import { ask, type Failed } from "../../device/api.ts";
import { newSecret } from "../../device/storage.ts";
import { text } from "../../strings/text.ts";
import { copies, type Copy } from "./copies.ts";
import { dropKey, keepKey } from "./keys.ts";
import { openLesson } from "./opening.ts";

/** In ms: after the latest change, and after a failure that may pass. */
const SEND = { after: 800, again: 5000 } as const;

/** They outlast a page, so that a change goes on being sent while the coach moves about. */
const drafts = new Map<string, Draft>();

/** A lesson that this device can change. Each change is kept here at once, and sent as soon as can be. */
export class Draft {
  readonly id: string;
  readonly lesson: Signal<Lesson>;
  readonly unsent: Signal<boolean>;
  /** What the coach has to know of how saving has gone. */
  readonly trouble = signal<string | undefined>(undefined);
  /** Counts the times that another device's changes have taken the place of these. */
  readonly overtaken = signal(0);
  private revision: number;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private sending: Promise<void> = Promise.resolve();

  private constructor(
    readonly key: string,
    { revision, lesson, unsent = false }: Omit<Copy, "id">,
  ) {
    this.id = lessonIdFor(key);
    this.revision = revision;
    this.lesson = signal(lesson);
    this.unsent = signal(unsent);
    drafts.set(this.id, this);
    keepKey(key, lesson.title);
    if (unsent) this.change(lesson);
  }

  static make(lesson: Lesson): Draft {
    return new Draft(newSecret(), { revision: 0, lesson, unsent: true });
  }

  /** Throws `Failed`. */
  static async open(key: string): Promise<Draft> {
    const id = lessonIdFor(key);
    const known = drafts.get(id);
    return known?.unsent.peek() ? known : new Draft(key, await openLesson(id, true));
  }

  change(lesson: Lesson): void {
    this.lesson.value = lesson;
    this.unsent.value = true;
    keepKey(this.key, lesson.title);
    void this.keep();
    this.sendIn(SEND.after);
  }

  /** Throws `Failed`, and then nothing is deleted. */
  async delete(): Promise<void> {
    clearTimeout(this.timer);
    await this.sending;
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

  private keep(): Promise<boolean> {
    const { id, revision } = this;
    return copies.write({ id, revision, lesson: this.lesson.peek(), unsent: this.unsent.peek() });
  }

  private async sendLatest(): Promise<void> {
    if (!this.unsent.peek()) return;
    const lesson = this.lesson.peek();
    try {
      const body = { lesson, revision: this.revision };
      ({ revision: this.revision } = await ask<{ revision: number }>("lessons", body, this.key));
      this.unsent.value = this.lesson.peek() !== lesson;
      this.trouble.value = undefined;
      await this.keep();
    } catch (error) {
      const { problem, passing, message } = error as Failed;
      if (problem?.code === "lessonChanged")
        return this.keepBoth().catch(() => this.sendIn(SEND.again));
      const where = text.lessons[(await this.keep()) ? "onlyHere" : "onlyInTab"];
      this.trouble.value = problem ? `${message} ${where}` : where;
      if (passing) this.sendIn(SEND.again);
    }
  }

  /** Another device has changed it meanwhile. Its changes keep the link, and this one's become a new lesson. */
  private async keepBoth(): Promise<void> {
    const theirs = await ask<Copy>(`lessons/${this.id}`);
    const own = this.lesson.peek();
    const title = text.lessons.copyOf(own.title).slice(0, LESSON_LIMITS.title);
    Draft.make({ ...own, title });
    this.revision = theirs.revision;
    this.lesson.value = theirs.lesson;
    this.unsent.value = false;
    this.trouble.value = text.lessons.keptBoth(title);
    this.overtaken.value++;
    await this.keep();
  }
}
