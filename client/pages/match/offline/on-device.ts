/** Matches that are played on this device: a new one, one from the shelf, or a room's that is carried on. */
import { headerFrom } from "../../../../shared/engine/header.ts";
import type { Settings } from "../../../../shared/match/settings-schema.ts";
import { changed, conditionsOf, DEFAULT_SETTINGS } from "../../../../shared/match/settings.ts";
import type { MatchRecord } from "../../../../shared/record/record.ts";
import { timelineOf } from "../../../../shared/record/timeline.ts";
import {
  amendVisit,
  firstVisit,
  recallVisit,
  recallVisits,
  rememberVisit,
} from "../../../common/matches/visits.ts";
import { startEngine } from "../../../connection/engine.ts";
import type { LocalOptions } from "../../../connection/local.ts";
import { Failed } from "../../../device/api.ts";
import { shelved } from "../../../device/records.ts";
import { ownName } from "../../../device/storage.ts";
import { DEVICE_ORIGIN } from "../../../engine/origin.ts";
import { shelf } from "../../../engine/shelf.ts";
import { text } from "../../../strings/text.ts";

/** The latest copy of a room's match, in case the shelf is full. */
let handedOver: MatchRecord | undefined;

/** A new match's record. A match on the device has no clock and no lobby, so those settings are dropped. */
function newRecord({
  clock: _clock,
  thinking: _thinking,
  listed: _listed,
  rated: _rated,
  ...settings
}: Partial<Settings>): MatchRecord {
  return { ...headerFrom(DEVICE_ORIGIN, changed(DEFAULT_SETTINGS, settings)), actions: [] };
}

async function recordWith(id: string): Promise<MatchRecord> {
  const record = (await shelved(id))?.record ?? (handedOver?.id === id ? handedOver : undefined);
  if (!record) throw new Failed(text.device.gone, false);
  return record;
}

/** Opens a match on this device, or a new one if there is no `id`. Throws `Failed`. */
export async function openOnDevice(id: string, settings: Partial<Settings>): Promise<LocalOptions> {
  const record = id ? await recordWith(id) : newRecord(settings);
  const { engine } = await startEngine();
  void shelf.tidy([record.id, ...recallVisits().map(({ matchId }) => matchId)]).catch(() => {});
  return { engine, record, options: { kept: true, name: ownName() } };
}

/**
 * Makes a room's match this device's own, and gives its new id. The room's seed is secret, so chance
 * starts afresh, and unknown ice goes on as the stones have shown it to be. Throws `Failed`.
 */
export async function adopt(copy: MatchRecord): Promise<string> {
  await startEngine();
  const { id, seed } = headerFrom(DEVICE_ORIGIN, copy.settings);
  handedOver = { ...copy, id, seed, conditions: conditionsOf(timelineOf(copy).match) };
  await shelf.write(handedOver, 0).catch(() => {});
  const visit = recallVisit(copy.id) ?? firstVisit(id, id);
  rememberVisit({ ...visit, code: id, matchId: id, onDevice: true, carriedOn: undefined });
  amendVisit(copy.id, { carriedOn: id });
  return id;
}
