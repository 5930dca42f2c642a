import type { VNode } from "preact";
import type { FrozenRink } from "../../../shared/match/skill/rink-schema.ts";
import { TUNING } from "../../../shared/tour/tuning.ts";
import { CREST_PATHS } from "../../../shared/ui/crests.ts";
import { RINK_COLOURS } from "../../ui/rink-colours.ts";
import "./shield.css";

/** For each milestone that has been reached: plain, then bronze, silver and gold. */
const TRIMS = ["#ffffff55", "#d9925a", "#e3eaf5", "#ffd24d"];

type Kit = Pick<FrozenRink, "colour" | "crest"> & { readonly games?: number };

export function Shield({ kit: { colour, crest, games = 0 } }: { kit: Kit }): VNode {
  const trim = Math.max(
    0,
    TUNING.milestones.findLastIndex((each) => games >= each),
  );
  return (
    <svg class="shield" viewBox="0 0 36 40" aria-hidden="true">
      <path
        d="M3 3h30v19c0 7-7 12-15 15.5C10 34 3 29 3 22z"
        fill={RINK_COLOURS[colour]}
        stroke={TRIMS[trim]}
        stroke-width={trim ? 3 : 1.5}
      />
      <path
        d={CREST_PATHS[crest]}
        transform="translate(8.4 8.5) scale(.8)"
        stroke="#fff"
        stroke-width="2"
      />
    </svg>
  );
}
