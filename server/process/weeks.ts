import { DAY } from "../../shared/clock.ts";

/** Weeks start on Monday, UTC. The first of January 1970 was a Thursday. */
export const weekOf = (time: number): number => Math.floor((time / DAY + 3) / 7);
