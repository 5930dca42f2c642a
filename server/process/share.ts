/** Each address has a share of the process, so that what one asks for is never at the others' cost. */
import type { IncomingMessage } from "node:http";
import { ipKeyGenerator } from "express-rate-limit";
import { LRUCache } from "lru-cache";
import proxyAddress from "proxy-addr";
import { Refused } from "../../shared/problems.ts";
import { Allowances } from "./allowances.ts";
import type { Config } from "./config.ts";
import { THREAD } from "./limits.ts";
import { type Rivals, ThreadShare } from "./thread-share.ts";

type Terms = Pick<Config, "rateLimits" | "timeScale">;

const MOST_ADDRESSES = 50_000;

export class Share {
  readonly limited: boolean;
  readonly allowances: Allowances;
  readonly thread: ThreadShare;
  sockets = 0;
  /** Throws under way. */
  slides = 0;

  constructor(terms: Terms, rivals: Rivals = {}) {
    this.limited = terms.rateLimits;
    this.allowances = new Allowances(terms);
    this.thread = new ThreadShare(terms.rateLimits, rivals);
  }

  affordThrow(work: () => Promise<void>): Promise<void> {
    const problem = { code: "tooManyThrows" } as const;
    if (this.limited && this.slides >= THREAD.slides) throw new Refused(problem);
    return this.allowances.afford(["throws", "throwsInDay"], problem, work);
  }
}

/** The share for the server's own work, which has no limits. */
export const OWN_SHARE = new Share({ rateLimits: false, timeScale: 1 });

export class Shares {
  private readonly byAddress = new LRUCache<string, Share>({ max: MOST_ADDRESSES });
  private readonly rivals = {};

  constructor(private readonly config: Terms & Pick<Config, "trustProxy">) {}

  /** The address that a request comes from. An IPv6 /56 counts as one address. */
  addressOf(request: IncomingMessage): string {
    return ipKeyGenerator(proxyAddress(request, this.config.trustProxy) ?? "");
  }

  at(address: string): Share {
    if (!this.byAddress.has(address))
      this.byAddress.set(address, new Share(this.config, this.rivals));
    return this.byAddress.get(address)!;
  }

  of(request: IncomingMessage): Share {
    return this.at(this.addressOf(request));
  }
}
