import { randomBytes, randomInt } from "node:crypto";
import { RECORD_VERSION, type MatchRecord } from "../shared/record.ts";
import type { Settings } from "../shared/settings.ts";

export const newMatchRecord = (settings: Settings): MatchRecord => ({
  version: RECORD_VERSION,
  id: randomBytes(10).toString("hex"),
  createdAt: new Date().toISOString(),
  settings,
  hammer: randomInt(2) === 0 ? 1 : 2,
  seed: randomBytes(16).toString("hex"),
  actions: [],
});
