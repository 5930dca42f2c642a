/**
 * A match is its record: settings, a seed, and a list of actions that only ever grows. Everything
 * else is worked out from it by the rules.
 *
 * The record keeps what happened as well as what was asked for, because Rapier repeats exactly on
 * one platform only, and because the ice may be retuned.
 */
import { z } from "zod";
import type { Data } from "../curling/schemas.ts";
import { action, opening, type Opening } from "../match/actions.ts";
import { settingsFault } from "../match/position.ts";
import { changed, hasExtras, NO_EXTRAS, type Settings } from "../match/settings.ts";

/** The newest. Each version adds to the one before, so any older record is read as it is. */
export const RECORD_VERSION = 2;

export const matchRecord = z.object({
  version: z.int().min(1).max(RECORD_VERSION),
  id: z.string(),
  createdAt: z.iso.datetime(),
  ...opening.shape,
  settings: opening.shape.settings.refine((settings) => !settingsFault(settings)),
  /** The source of all chance in the match. It stays on the server until the match is over. */
  seed: z.string().optional(),
  actions: z.array(action),
});

export type MatchRecord = Data<typeof matchRecord>;
export type MatchHeader = Omit<MatchRecord, "actions">;

/** The oldest version that can hold a match that is set like this. */
export const versionFor = ({ settings, event }: Pick<Opening, "settings" | "event">): number =>
  event || hasExtras(settings) || settings.delivery === "hand" || settings.computer?.level2 ? 2 : 1;

function inVersion1(settings: Settings): Settings {
  const delivery = settings.delivery === "hand" ? "club" : settings.delivery;
  return changed(settings, { ...NO_EXTRAS, delivery });
}

/**
 * A record as it is given out: in the oldest version that holds the match as it is now set, so that
 * only a Hogline that would misread it refuses it. Newer settings that were tried and undone before
 * the first stone changed nothing, and are left out.
 */
export function inOldestVersion(record: MatchRecord, now: Settings): MatchRecord {
  const version = versionFor({ ...record, settings: now });
  if (version > 1) return { ...record, version };
  // Turning the draw for hammer on or off takes back a choice, which version 1 cannot say.
  const tried = [record, ...record.actions].some(
    (each) => "settings" in each && each.settings.firstHammer,
  );
  if (tried && record.actions.some(({ type }) => type === "decide"))
    return { ...record, version: 2 };
  const actions = record.actions.map((each) =>
    each.type === "configure" ? { ...each, settings: inVersion1(each.settings) } : each,
  );
  return { ...record, version, settings: inVersion1(record.settings), actions };
}
