/**
 * A match is its record: settings, a seed, and a list of actions that only ever grows. Everything
 * else is worked out from it by the rules.
 *
 * The record keeps what happened as well as what was asked for, because Rapier repeats exactly on
 * one platform only, and because the ice may be retuned.
 */
import { z } from "zod";
import type { Data } from "../curling/schemas.ts";
import { action, opening } from "../match/actions.ts";
import { settingsFault } from "../match/position.ts";

/** The newest record version. Each adds to the one before, so any older record is read as it is. */
export const RECORD_VERSION = 3;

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
