/** The records of the matches that are played on this device, in IndexedDB. */
import { createStore, del, get, keys, set, update, type UseStore } from "idb-keyval";
import { DAY } from "../../shared/clock.ts";
import { Superseded } from "../../shared/engine/storage.ts";
import type { MatchRecord } from "../../shared/record/record.ts";

const SPARE = "spare";
const UNLISTED_MS = 30 * DAY;

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("hogline", "matches"));

/** Each method rejects if the browser's storage is blocked or full. */
export const shelf = {
  read: async (id: string): Promise<MatchRecord | undefined> => get(id, store()),

  /**
   * Throws `Superseded` unless the stored record has `known` actions, since two tabs may have the match
   * open.
   */
  write: async (record: MatchRecord, known: number): Promise<void> =>
    update<MatchRecord>(
      record.id,
      (old) => {
        if (old && old.actions.length !== known) throw new Superseded();
        return record;
      },
      store(),
    ),

  /** The copy of a room's match. There is only one, which is the latest. */
  readSpare: async (): Promise<{ code: string; record?: MatchRecord } | undefined> =>
    get(SPARE, store()),

  writeSpare: async (code: string, record?: MatchRecord): Promise<void> =>
    set(SPARE, { code, record }, store()),

  /** Deletes matches that are not `listed`, but only old ones, since another tab may know of the others. */
  async tidy(listed: readonly string[]): Promise<void> {
    for (const id of await keys<string>(store())) {
      if (id === SPARE || listed.includes(id)) continue;
      const record = await get<MatchRecord>(id, store());
      if (record && Date.now() - Date.parse(record.createdAt) > UNLISTED_MS) await del(id, store());
    }
  },
};

export type Shelf = typeof shelf;
