import { valueOf } from "../../shared/analysis/evaluation.ts";
import type { Situation } from "../../shared/analysis/features.ts";
import type { Call } from "../../shared/curling/calls.ts";
import { otherTeam, type Stone, type StoneId } from "../../shared/curling/stones.ts";
import type { Ice } from "../../shared/ice/conditions.ts";
import { forecast } from "../../shared/ice/forecast.ts";
import { judge, restore } from "../../shared/match/judging.ts";
import type { RuleSet } from "../../shared/match/rule-sets.ts";

/** A violation leaves the same stones as throwing through, but no curler would call one. */
const SHAME = 0.02;

/** Tries throws from one situation, by forecast and under the rules. */
export class Trial {
  readonly shooter: StoneId;
  /** The team that throws wants `sign` × value as high as can be. */
  readonly sign: 1 | -1;

  constructor(
    readonly ice: Ice,
    readonly rules: RuleSet,
    readonly from: Situation,
  ) {
    this.sign = from.left % 2 === 1 ? 1 : -1;
    // No stone on the ice has this number.
    const team = this.sign > 0 ? from.hammer : otherTeam(from.hammer);
    this.shooter = { team, n: 100 + from.left };
  }

  /** The situation after a stone that comes out exactly as `call`. */
  after(call: Call): Situation {
    const { rules, from, shooter } = this;
    const outcome = forecast(this.ice, from.stones, shooter, call);
    const lie = judge(rules, 2 * rules.stones - from.left, from.stones, shooter, outcome);
    const left = this.next(lie.stones);
    if (!lie.violation) return left;
    if (lie.violation.restored) return { ...left, fouled: true };
    const restored = this.next(restore({ ...lie, violation: lie.violation }, shooter).stones);
    return this.score(restored) < this.score(left) ? restored : left;
  }

  /** How good a situation is for the team that throws. */
  score(situation: Situation): number {
    return this.sign * valueOf(situation) - (situation.fouled ? SHAME : 0);
  }

  private next(stones: readonly Stone[]): Situation {
    const { hammer, left, protectedFor, worth } = this.from;
    return { stones, hammer, left: left - 1, protectedFor: Math.max(0, protectedFor - 1), worth };
  }
}
