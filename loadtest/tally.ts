import { quantile } from "./statistics.ts";

/** What the bots have done. */
export class Tally {
  bots = 0;
  throws = 0;
  matches = 0;
  /** Of WebSocket payload received. */
  bytes = 0;
  /** From sending a throw to its first motion at the other device, in ms. */
  readonly delays: number[] = [];
  /** From a sweeper's first effort on a stone to their brush showing in the state, in ms. */
  readonly answers: number[] = [];
  readonly faults = new Map<string, number>();

  fault(what: string): void {
    this.faults.set(what, (this.faults.get(what) ?? 0) + 1);
  }

  /** Starts counting play afresh. */
  restart(): void {
    this.throws = this.matches = this.bytes = this.delays.length = this.answers.length = 0;
  }

  get passed(): boolean {
    return this.throws > 0 && this.faults.size === 0;
  }

  get faultList(): string[] {
    return [...this.faults].map(([what, count]) => `${count} × ${what}`);
  }

  summary(seconds: number): string {
    const at = (share: number): string => quantile(this.delays, share).toFixed(1);
    return [
      `${this.bots} bots played for ${seconds} s`,
      `Throws finished:   ${this.throws}`,
      `Matches finished:  ${this.matches}`,
      `Throw to motion:   ${at(0.5)} ms median, ${at(0.99)} ms at the 99th percentile`,
      `Faults:            ${this.faultList.join("; ") || "none"}`,
    ].join("\n");
  }
}
