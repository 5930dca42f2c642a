/** The records of the matches that are played on this device, in IndexedDB. */
import { createStore, delMany, get, keys, set, update, type UseStore } from "idb-keyval";
import { Superseded } from "../../shared/engine/storage.ts";
import type { MatchRecord } from "../../shared/record/record.ts";

const SPARE = "spare";

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("hogline", "matches"));

/** Each rejects if the browser's storage is blocked or full. */
export const shelf = {
  read: async (id: string): Promise<MatchRecord | undefined> => get(id, store()),

  /** It is `Superseded` unless what is there has as many actions as were `known`, since two tabs may have the match open. */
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
  async readSpare(code: string): Promise<MatchRecord | undefined> {
    const spare = await get<{ code: string; record?: MatchRecord }>(SPARE, store());
    return spare?.code === code ? spare.record : undefined;
  },

  writeSpare: async (code: string, record?: MatchRecord): Promise<void> =>
    set(SPARE, { code, record }, store()),

  async keepOnly(ids: readonly string[]): Promise<void> {
    const all = await keys<string>(store());
    await delMany(
      all.filter((id) => id !== SPARE && !ids.includes(id)),
      store(),
    );
  },
};

export type Shelf = typeof shelf;
