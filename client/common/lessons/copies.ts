/** This device's copy of each lesson that it has opened or made, so that they work with no network. */
import { createStore, del, get, set, type UseStore, values } from "idb-keyval";
import type { KeptLesson } from "../../../shared/protocol/lessons.ts";

export interface Copy extends KeptLesson {
  /** It has changes that the server has yet to take. */
  readonly unsent?: boolean;
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("hogline-lessons", "lessons"));
/** Those that the browser's storage would not take. They last until the tab is closed. */
const unstored = new Map<string, Copy>();

export const copies = {
  async read(id: string): Promise<Copy | undefined> {
    return unstored.get(id) ?? (await attempt(() => get<Copy>(id, store())));
  },

  async all(): Promise<Copy[]> {
    const stored = (await attempt(() => values<Copy>(store()))) ?? [];
    return [...unstored.values(), ...stored.filter(({ id }) => !unstored.has(id))];
  },

  /** Returns whether it will outlast the tab. */
  async write(copy: Copy): Promise<boolean> {
    unstored.set(copy.id, copy);
    const stored = await attempt(() => set(copy.id, copy, store()).then(() => true));
    if (stored && unstored.get(copy.id) === copy) unstored.delete(copy.id);
    return stored === true;
  },

  async delete(id: string): Promise<void> {
    unstored.delete(id);
    await attempt(() => del(id, store()));
  },
};

/** Nothing, if storage is blocked or full. */
async function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}
