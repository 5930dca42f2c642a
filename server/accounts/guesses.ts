import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { Refused } from "../../shared/problems.ts";
import { GUESSES } from "../process/limits.ts";

interface Tally {
  /** Tries that were wrong, or are still being checked. */
  tries: number;
  /** When the next try may be checked, by `performance.now`. */
  nextAt: number;
}

const tooMany = (ms: number): Refused =>
  new Refused({ code: "tooManyGuesses", seconds: Math.ceil(ms / 1000) });

/** Slows whoever guesses at a password. Each asker is slowed alone, and no account is ever locked. */
export class Guesses {
  private readonly tallies = new LRUCache<string, Tally>({ max: 100_000, ttl: GUESSES.forgotten });

  /** Runs `isRight` once it is this `asker`'s turn at the `target`. A wrong try beyond the free ones is `Refused`. */
  async check(target: string, asker: string, isRight: () => Promise<boolean>): Promise<boolean> {
    const [own, all] = [this.tally(`${asker} ${target}`), this.tally(target)];
    const wait = Math.max(0, own.nextAt - performance.now());
    if (wait > GUESSES.wait.most) throw tooMany(wait - GUESSES.wait.most);
    // Under attack from many addresses, each gets one try at once.
    const free = all.tries++ < GUESSES.free.all ? GUESSES.free.each : 1;
    const beyond = ++own.tries - free;
    const gap = beyond < 0 ? 0 : Math.min(GUESSES.wait.first * 2 ** beyond, GUESSES.wait.most);
    own.nextAt = performance.now() + wait + gap;

    await sleep(wait);
    if (await isRight()) {
      own.tries--;
      all.tries--;
      own.nextAt -= gap;
      return true;
    }
    if (beyond > 0) throw tooMany(gap);
    return false;
  }

  private tally(key: string): Tally {
    const tally = this.tallies.get(key) ?? { tries: 0, nextAt: 0 };
    this.tallies.set(key, tally);
    return tally;
  }
}
