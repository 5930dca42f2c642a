import { Bucket } from "../../shared/bucket.ts";
import { type Problem, Refused } from "../../shared/problems.ts";
import type { Config } from "./config.ts";
import { ALLOWANCES } from "./limits.ts";

type Allowance = keyof typeof ALLOWANCES;

/** Counts what one address does against `ALLOWANCES`. */
export class Allowances {
  private readonly buckets = new Map<Allowance, Bucket>();

  constructor(private readonly terms: Pick<Config, "rateLimits" | "timeScale">) {}

  /** Returns false, and takes nothing, if there is none left. */
  take(name: Allowance): boolean {
    return !this.terms.rateLimits || this.bucket(name).take();
  }

  /** Does `work` at the price of one unit from each of `names`. The units are given back if it fails. */
  async afford<Done>(
    names: readonly Allowance[],
    problem: Problem,
    work: () => Promise<Done>,
  ): Promise<Done> {
    const taken = names.filter((name) => this.take(name));
    try {
      if (taken.length < names.length) throw new Refused(problem);
      return await work();
    } catch (error) {
      for (const name of taken) this.owe(name, -1);
      throw error;
    }
  }

  /** Charges a cost that is known only afterwards. `take` fails until the debt has been made up. */
  owe(name: Allowance, count: number): void {
    this.bucket(name).owe(count);
  }

  private bucket(name: Allowance): Bucket {
    if (!this.buckets.has(name)) {
      const { burst, perSecond } = ALLOWANCES[name];
      const pace = "paced" in ALLOWANCES[name] ? this.terms.timeScale : 1;
      this.buckets.set(name, new Bucket({ burst, perSecond: pace * perSecond }));
    }
    return this.buckets.get(name)!;
  }
}
