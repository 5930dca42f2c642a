import { type Effect, effectOf } from "../analysis/effect.ts";
import { expected, type Networks, prospectsBy } from "../analysis/prospects.ts";
import { type Situation, thrownBefore } from "../analysis/situation.ts";
import type { Call } from "../curling/calls.ts";
import { clearsHogLine, distanceToTee, RINGS } from "../curling/sheet.ts";
import { otherTeam, type Outcome, type Stone, type StoneId } from "../curling/stones.ts";
import type { Ice } from "../ice/conditions.ts";
import { forecast } from "../ice/forecast.ts";
import { judge, protectionHolds, restore } from "../match/judging.ts";
import type { Lineup, Thrower } from "../match/skill/lineups.ts";

/** A violation leaves the same stones as throwing through, but no curler would call one. */
const SHAME = 0.02;
/** A last stone may count as well from the edge of the house, but a curler draws to the button. */
const NEATNESS = 0.0002;

/** What is particular to those who call and throw a stone. */
export type Manner = Pick<Thrower, "heavy"> & Pick<Lineup["skip"], "tastes">;

/** Tries throws from one situation, by forecast and under the rules. */
export class Trial {
  readonly shooter: StoneId;
  /** The team that throws wants `sign` × value as high as can be. */
  readonly sign: 1 | -1;
  /** The situation after a stone that changes nothing, which many of the tried throws do. */
  private readonly unchanged: Situation;
  private unchangedScore: number | undefined;

  constructor(
    readonly ice: Ice,
    readonly networks: Networks,
    readonly from: Situation,
    readonly manner: Manner = {},
  ) {
    const { hammer } = from.terms;
    this.sign = from.left % 2 === 1 ? 1 : -1;
    // No stone on the ice has this number.
    this.shooter = { team: this.sign > 0 ? hammer : otherTeam(hammer), n: 100 + from.left };
    this.unchanged = this.next(from.stones);
  }

  /** The other team's trial, once this stone has led to `next`. */
  reply(next: Situation): Trial {
    return new Trial(this.ice, this.networks, next);
  }

  /** The outcome of a stone that comes out exactly as `call`. */
  outcome(call: Call): Outcome {
    return forecast(this.ice, this.from.stones, this.shooter, call);
  }

  effect(call: Call): Effect {
    return effectOf(this.ice, this.from.stones, { ...this.shooter, call }, this.outcome(call));
  }

  after(outcome: Outcome): Situation {
    const { from, shooter } = this;
    const { rules } = from.terms;
    const thrown = thrownBefore(from);
    const untouched = outcome.contacts.length === 0;
    if (untouched && outcome.out.length > 0) return this.unchanged;
    if ((untouched || !protectionHolds(rules, thrown)) && outcome.stones.every(clearsHogLine))
      return this.next(outcome.stones);

    const lie = judge(rules, thrown, from.stones, shooter, outcome);
    const left = this.next(lie.stones, lie.violation?.restored);
    if (!lie.violation || lie.violation.restored) return left;
    const restored = this.next(restore({ ...lie, violation: lie.violation }, shooter).stones);
    return this.score(restored) < this.score(left) ? restored : left;
  }

  /** How good a situation is for the team that throws. */
  score(situation: Situation): number {
    if (situation === this.unchanged) return (this.unchangedScore ??= this.rate(situation));
    return this.rate(situation) - (situation.fouled ? SHAME : 0) + this.neatness(situation);
  }

  private neatness({ stones, left }: Situation): number {
    const last = left === 0 && stones.find(({ n }) => n === this.shooter.n);
    return last ? NEATNESS * Math.max(0, 1 - distanceToTee(last) / RINGS.twelve) : 0;
  }

  private rate(situation: Situation): number {
    return this.sign * expected("worth", situation, prospectsBy(this.networks, situation));
  }

  private next(stones: readonly Stone[], fouled = false): Situation {
    return { terms: this.from.terms, stones, left: this.from.left - 1, fouled };
  }
}
