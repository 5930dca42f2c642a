import { randomBytes, randomInt } from "node:crypto";
import type { Settings } from "../../shared/match/settings.ts";
import { RECORD_VERSION, type MatchHeader } from "../../shared/record/record.ts";

export const isMatchId = (text: string): boolean => /^[0-9a-f]{20}$/.test(text);

export const newMatch = (settings: Settings): MatchHeader => ({
  version: RECORD_VERSION,
  id: randomBytes(10).toString("hex"),
  createdAt: new Date().toISOString(),
  settings,
  hammer: randomInt(2) === 0 ? 1 : 2,
  seed: randomBytes(16).toString("hex"),
});
