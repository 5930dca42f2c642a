/** Where the broom stands, as a skip would say it: by the rings for a draw, and in brooms from a stone for a hit. */
import { HACK, type Point, RINGS, STONE_RADIUS } from "./sheet.ts";
import type { Stone, Team } from "./stones.ts";
import { type Curl, handOf } from "./turns.ts";

type Ring = keyof typeof RINGS;

export type IceGiven =
  | { readonly by: "centre" | "outside" }
  | { readonly by: "edge" | "inside" | "beyond" | "middle"; readonly ring: Ring }
  /** `brooms` counts from the stone's edge, in half brooms. 0 is the edge, and below 0 is the stone itself. */
  | { readonly by: "stone"; readonly team: Team; readonly brooms: number };

/** In metres: a broom's head, the most that is still "the edge", and the most that is "just" off it. */
const SIZE = { broom: 0.25, edge: 0.05, just: 0.19 } as const;
const MOST_BROOMS = 3;
const OUTWARD = ["button", "four", "eight", "twelve"] as const;

/** Where the line from the hack to the broom is at `y`. */
const lineAt = (broom: Point, y: number): number => (broom.x * (y - HACK.y)) / (broom.y - HACK.y);

export function byTheRings(broom: Point): IceGiven {
  const out = Math.abs(lineAt(broom, 0));
  if (out <= SIZE.edge) return { by: "centre" };
  const off = (ring: Ring): number => Math.abs(out - RINGS[ring]);
  const ring = OUTWARD.toSorted((a, b) => off(a) - off(b))[0]!;
  if (off(ring) <= SIZE.edge) return { by: "edge", ring };
  if (off(ring) <= SIZE.just) return { by: out < RINGS[ring] ? "inside" : "beyond", ring };
  const within = OUTWARD.find((each) => out < RINGS[each]);
  return within ? { by: "middle", ring: within } : { by: "outside" };
}

/** The ice given from the nearest stone that a hit could curl onto, or by the rings if there is none. */
export function forAHit(broom: Point, curl: Curl, stones: readonly Stone[]): IceGiven {
  const [nearest] = stones
    .map(({ team, x, y }) => ({ team, gap: handOf(curl) * (lineAt(broom, y) - x) - STONE_RADIUS }))
    .filter(({ gap }) => gap > -2 * STONE_RADIUS && gap < MOST_BROOMS * SIZE.broom)
    .toSorted((a, b) => a.gap - b.gap);
  if (!nearest) return byTheRings(broom);
  return {
    by: "stone",
    team: nearest.team,
    brooms: Math.round((2 * nearest.gap) / SIZE.broom) / 2 + 0,
  };
}
