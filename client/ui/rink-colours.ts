import type { Colour } from "../../shared/match/skill/rink-terms.ts";

/** The colours of a rink's shield and its curlers' hats. */
export const RINK_COLOURS: Readonly<Record<Colour, string>> = {
  crimson: "#c92a3c",
  amber: "#c9701a",
  forest: "#23834f",
  teal: "#15858f",
  royal: "#2f66d0",
  plum: "#8546b8",
};
