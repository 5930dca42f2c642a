/** Each thrower, sweeper and skip has a skill, which is a value. The computer's levels are presets. */
import type { Data } from "../../curling/schemas.ts";
import { TEAMS } from "../../curling/stones.ts";
import type * as schemas from "./lineup-schema.ts";
import type { Level } from "../options.ts";
import type { Settings } from "../settings-schema.ts";
import { computerPlays, levelOf } from "../settings.ts";

export type Lineup = Data<typeof schemas.lineup>;
export type Lineups = Data<typeof schemas.lineups>;
export type Thrower = Lineup["throwers"][number];

const KEEN_SWEEPER = { stamina: 1, misjudges: 0.005, from: -34 };

export const LINEUPS: Readonly<Record<Level, Lineup>> = {
  beginner: {
    throwers: [{ shakiness: 4.5, slips: 0.12, settled: 1.6 }],
    sweepers: [{ stamina: 1, misjudges: 0.1, from: -16 }],
    skip: { forecasts: 900, replies: 0, whim: 0.06, errorLeft: 1 },
  },
  club: {
    throwers: [{ shakiness: 1.6, slips: 0.06 }],
    sweepers: [{ stamina: 1, misjudges: 0.03, from: -26 }],
    skip: { forecasts: 2000, replies: 0, whim: 0.015, errorLeft: 0.6 },
  },
  champion: {
    throwers: [{ shakiness: 0, slips: 0 }],
    sweepers: [KEEN_SWEEPER, KEEN_SWEEPER],
    skip: { forecasts: 6000, replies: 56_000, whim: 0, errorLeft: 0.3 },
  },
};

/**
 * The lineups of the computer's teams. A record keeps them, so retuning a level changes no match under way.
 */
export function lineupsFor(settings: Settings): Lineups | undefined {
  const teams = TEAMS.filter((team) => computerPlays(settings, team));
  const entries = teams.map((team) => [team, LINEUPS[levelOf(settings, team)]]);
  return settings.computer && Object.fromEntries(entries);
}
