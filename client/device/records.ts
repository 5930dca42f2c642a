/** A match's record, from wherever it was played. */
import { revealedConditions } from "../../shared/match/true-ice.ts";
import { readRecord, type UnreadableRecord } from "../../shared/record/reader.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { timelineOf } from "../../shared/record/timeline.ts";
import { shelf } from "../engine/shelf.ts";
import { text } from "../strings/text.ts";
import { ask, Failed } from "./api.ts";

/** Nothing, if it is not on this device. Throws `Failed` if it cannot be read. */
export async function shelved(id: string): Promise<MatchRecord | undefined> {
  const stored = await shelf.read(id).catch(() => undefined);
  try {
    return stored && readRecord(stored);
  } catch (error) {
    const { code, detail } = error as UnreadableRecord;
    throw new Failed(text.replay.unreadable[code](detail), false);
  }
}

/** As the server would give it. Nothing, if it is not on this device. */
export async function ownRecord(id: string): Promise<MatchRecord | undefined> {
  const record = await shelved(id);
  if (!record) return undefined;
  const { match } = timelineOf(record);
  return match.phase === "over"
    ? { ...record, conditions: revealedConditions(match, record.seed) }
    : { ...record, seed: undefined };
}

/** Only the server's has a link that others can open. Throws `Failed`. */
export async function recordOf(id: string): Promise<{ record: MatchRecord; onDevice: boolean }> {
  const own = await ownRecord(id);
  const record = own ?? (await ask<MatchRecord>(`matches/${encodeURIComponent(id)}`));
  return { record, onDevice: own !== undefined };
}
