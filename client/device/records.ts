/** A match's record, from wherever it was played. */
import { readOn, type ReadRecord, UnreadableRecord } from "../../shared/record/reader.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { shownOf } from "../../shared/record/shown.ts";
import { shelf } from "../engine/shelf.ts";
import { text } from "../strings/text.ts";
import { ask, Failed } from "./api.ts";

/** Throws `Failed`, with a message that names the cause. */
export function readOrFail(data: unknown): ReadRecord {
  try {
    return readOn(undefined, data);
  } catch (error) {
    if (!(error instanceof UnreadableRecord)) throw error;
    throw new Failed(text.replay.unreadable[error.code](error.detail), false);
  }
}

/** The match's record, if it is stored on this device. Throws `Failed` if it cannot be read. */
export async function shelved(id: string): Promise<ReadRecord | undefined> {
  const stored = await shelf.read(id).catch(() => undefined);
  return stored && readOrFail(stored);
}

/** A record from this device or the server. Only the server's has a link for others. Throws `Failed`. */
export async function recordOf(id: string): Promise<{ record: MatchRecord; onDevice: boolean }> {
  const own = await shelved(id);
  const record = own ? shownOf(own) : await ask<MatchRecord>(`matches/${encodeURIComponent(id)}`);
  return { record, onDevice: own !== undefined };
}
