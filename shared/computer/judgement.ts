/** The computer's own evaluation, which it has learned by playing itself. */
import { type Networks, prospectsBy, weighted } from "../analysis/prospects.ts";
import type { Situation } from "../analysis/situation.ts";
import learned from "./learned.json" with { type: "json" };
import { SearchNetwork } from "./search-network.ts";

export const JUDGEMENT: Networks = learned.map((each) => new SearchNetwork(each));

/** The chance that the team with hammer wins the match. */
export const winsWithHammer = (situation: Situation): number =>
  weighted(prospectsBy(JUDGEMENT, situation), situation.terms.stakes);
