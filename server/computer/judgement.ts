/** The computer's own evaluation, which it has learned by playing itself. */
import { Network } from "../../shared/analysis/network.ts";
import { prospectsBy, weighted, type Networks } from "../../shared/analysis/prospects.ts";
import type { Situation } from "../../shared/analysis/situation.ts";
import learned from "./learned.json" with { type: "json" };

export const JUDGEMENT: Networks = learned.map((each) => new Network(each));

/** The chance that the team with hammer wins the match. */
export const winsWithHammer = (situation: Situation): number =>
  weighted(prospectsBy(JUDGEMENT, situation), situation.terms.stakes);
