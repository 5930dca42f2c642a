/** This device's copy of each lesson that it has opened or made, so that they work with no network. */
import { createStore, del, get, update, type UseStore, values } from "idb-keyval";
import type { KeptLesson } from "../../../shared/protocol/lessons.ts";
import type { Lesson } from "../../../shared/puzzles/lesson.ts";

export interface Copy extends KeptLesson {
  /** The copy has changes that the server has yet to take. */
  readonly unsent?: boolean;
  /** What was last sent, until the server's answer has been heard. */
  readonly doubtful?: Lesson;
  /** Different for each write, so that one tab can tell that another has written since. */
  readonly stamp?: number;
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("hogline-lessons", "lessons"));
/** The copies that the browser's storage would not take. They last until the tab is closed. */
const unstored = new Map<string, Copy>();

export const copies = {
  async read(id: string): Promise<Copy | undefined> {
    return unstored.get(id) ?? (await attempt(() => get<Copy>(id, store())));
  },

  async all(): Promise<Copy[]> {
    const stored = (await attempt(() => values<Copy>(store()))) ?? [];
    return [...unstored.values(), ...stored.filter(({ id }) => !unstored.has(id))];
  },

  /**
   * Puts what `change` gives in the place of the copy that is there, with no other tab in between.
   * Returns whether the new copy will outlast the tab.
   */
  async change(id: string, change: (old: Copy | undefined) => Copy): Promise<boolean> {
    let next: Copy | undefined;
    const changed = (old: Copy | undefined): Copy => (next = change(unstored.get(id) ?? old));
    const stored = await attempt(() => update(id, changed, store()).then(() => true));
    if (stored) unstored.delete(id);
    else unstored.set(id, next ?? changed(undefined));
    return stored === true;
  },

  async delete(id: string): Promise<void> {
    unstored.delete(id);
    await attempt(() => del(id, store()));
  },
};

/** Runs `work`, and returns `undefined` if storage is blocked or full. */
async function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}
