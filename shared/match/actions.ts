/** Every action in a match. Each kind is declared only here, for both the rules and the record reader. */
import { z } from "zod";
import {
  badge,
  call,
  conditions,
  count,
  type Data,
  miss,
  outcome,
  sweep,
  team as teamCalled,
} from "../curling/schemas.ts";
import { lineups } from "./skill/lineup-schema.ts";
import { CHOICES, LAPSES } from "./match.ts";
import { account, fixture } from "./parties.ts";
import { settings } from "./settings-schema.ts";
import { tourGame } from "./skill/rink-schema.ts";

const team = teamCalled();
/** How many throws were finished before this action. */
const shot = count("The shot");
const timedOut = z.literal(true).optional();
/** The seconds that a turn used, in a match with thinking time. */
const took = z.number().min(0).optional();
const lapse = z.literal(LAPSES).optional();

const kind = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), ...fields });

export const action = z.discriminatedUnion("type", [
  // `by` is the thrower's name. A `rest` follows every throw, once the stones have stopped.
  kind("throw", {
    shot,
    team,
    by: z.string(),
    call,
    miss: miss.optional(),
    timedOut,
    took,
  }),
  kind("sweep", { shot, ...sweep.shape }),
  // In a draw to the button, `lot` is who wins if this stone leaves the last try level.
  kind("rest", { outcome, lot: team.optional() }),
  kind("decide", { shot, team, choice: z.literal(CHOICES), timedOut, took }),
  kind("configure", { settings, lineups: lineups.optional() }),
  kind("badge", { team, badge }),
  kind("concede", { team, by: z.string().optional() }),
  kind("forfeit", { team, lapse }),
  // An event has given the game to `team`. A `lapse` is the other team's.
  kind("award", { team, lapse }),
  // On the Tour, the keeper leaves the rest of the game to the skip.
  kind("handOver", {}),
  kind("pair", { players: z.object({ 1: account, 2: account }) }),
  kind("void", { team: team.optional(), lapse }),
]);

export type Action = Data<typeof action>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

/** All that the rules need to start a match. */
export const opening = z.object({
  settings,
  /**
   * The team that won the lot for the first hammer or first choice. It throws second in a draw to the
   * button.
   */
  hammer: team,
  event: fixture.optional(),
  tour: tourGame.optional(),
  lineups: lineups.optional(),
  /** Carried over from the room's last match, or given by the event. */
  badges: z.object({ 1: badge, 2: badge }).optional(),
  /** The truth about unknown ice. It is never stored, and is given out once the match is over. */
  conditions: conditions.optional(),
});
export type Opening = Data<typeof opening>;
