import type { Layout } from "../../../shared/match/practice.ts";
import type { Hint, Hints } from "../../../shared/protocol/api.ts";
import { ask, Failed } from "../../device/api.ts";
import { explain } from "../../strings/text.ts";

/** The computer's shots for a position, the best first. Throws `Failed`. */
export async function hintsFor(layout: Layout): Promise<readonly [Hint, ...Hint[]]> {
  const { soonest } = await import("../../connection/engine.ts");
  const {
    shots: [best, ...others],
  } = await soonest(
    (engine) => engine.hint(layout),
    () => ask<Hints>("practice/hint", layout),
  );
  if (!best) throw new Failed(explain({ code: "busy" }), true);
  return [best, ...others];
}
