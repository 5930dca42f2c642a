import type { badge, Data } from "./schemas.ts";
import type { Team } from "./stones.ts";

/** A name and a crest, of which either may be empty. */
export type Badge = Data<typeof badge>;

export type ByTeam<T> = Readonly<Record<Team, T>>;

export const NO_BADGES: ByTeam<Badge> = { 1: { name: "", crest: "" }, 2: { name: "", crest: "" } };

export const byTeam = <T>(value: (team: Team) => T): ByTeam<T> => ({ 1: value(1), 2: value(2) });
