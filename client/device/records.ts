/** A match's record, from wherever it was played. */
import { revealedConditions } from "../../shared/match/true-ice.ts";
import type { MatchRecord } from "../../shared/record/record.ts";
import { timelineOf } from "../../shared/record/timeline.ts";
import { shelf } from "../engine/shelf.ts";
import { ask } from "./api.ts";

/** As the server would give it. Nothing, if it is not on this device. */
export async function ownRecord(id: string): Promise<MatchRecord | undefined> {
  const record = await shelf.read(id).catch(() => undefined);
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
