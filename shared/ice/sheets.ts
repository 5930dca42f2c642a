/** The kinds of ice that a match can be played on. */
import calibrated from "./calibrated.json" with { type: "json" };
import { CLASSIC_CONDITIONS, CLASSIC_ICE, type Ice, iceWith } from "./conditions.ts";
import { patchesOf } from "./patches.ts";

export const ICES = ["classic", "club", "arena", "unknown"] as const;
export type IceName = (typeof ICES)[number];

/** What a draw to the tee does: its time from hog to hog in seconds, and its curl in metres. */
export const ICE_TARGETS = {
  club: { hogToHog: 13.3, curl: 0.75 },
  arena: { hogToHog: 15, curl: 1.5 },
} as const;

const KNOWN = {
  classic: CLASSIC_ICE,
  club: iceWith(calibrated.club.conditions, calibrated.club),
  arena: iceWith(calibrated.arena.conditions, calibrated.arena),
};

/**
 * The latest few unknown ices, kept because each builds its own curve. Unknown ice is read afresh after
 * each stone.
 */
const recent = new Map<string, Ice>();
const KEPT = 8;

/** Unknown ice is taken to be as in `conditions`, and with none, to run as classic ice does. */
export function iceNamed(name: IceName = "classic", conditions = CLASSIC_CONDITIONS): Ice {
  if (name !== "unknown") return KNOWN[name];
  const key = [conditions.friction, conditions.cw, conditions.ccw].join();
  if (!recent.has(key)) recent.set(key, iceWith(conditions));
  if (recent.size > KEPT) recent.delete(recent.keys().next().value!);
  const { flaw, wear } = conditions;
  return flaw ? { ...recent.get(key)!, patches: patchesOf(flaw, wear) } : recent.get(key)!;
}
