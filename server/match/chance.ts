/** All the chance in a match comes from its secret seed. */
import { createHmac } from "node:crypto";
import { missOf, type Miss } from "../../shared/curling/calls.ts";
import { round } from "../../shared/math.ts";

/** The miss of throw number `shot`. Being a keyed hash, it tells nothing of the next one. */
export function drawMiss(seed: string, shot: number, spread: Miss): Miss | undefined {
  if (spread.speed === 0 && spread.line === 0) return undefined;
  const bytes = createHmac("sha256", seed).update(`miss ${shot}`).digest();
  const uniform = (offset: number): number => bytes.readUIntBE(offset, 6) / 2 ** 48;
  const { speed, line } = missOf(spread, uniform(0), uniform(6));
  return { speed: round(speed, 5), line: round(line, 6) };
}
