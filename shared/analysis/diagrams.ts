import type { Team } from "../curling/stones.ts";
import type { Match } from "../match/match.ts";
import { canLieAt } from "../match/position.ts";
import { practiceMatch, withScore, type Layout } from "../match/practice.ts";
import { RULE_SETS } from "../match/rule-sets.ts";

/** A position as a results book draws it: stones may overlap, or lie just out of play. */
interface Diagram extends Pick<Layout, "rules" | "stones" | "stonesEach" | "ice"> {
  readonly hammer: Team;
  readonly thrown: number;
  /** The hammer team's lead. */
  readonly lead: number;
  /** The ends left, including this one. */
  readonly endsLeft: number;
}

/** The diagram as a match. It is only for evaluation, and cannot be played on from. */
export function matchAt(diagram: Diagram): Match {
  const { hammer, thrown, lead, endsLeft } = diagram;
  const stones = diagram.stones.filter((stone) => canLieAt(RULE_SETS.world, stone));
  const start = practiceMatch({ ...diagram, stones, team: hammer, left: 1 });
  const ahead = hammer === 1 ? lead : -lead;
  return withScore({ ...start, thrown }, [Math.max(0, ahead), Math.max(0, -ahead)], endsLeft);
}
