import type { EndRecord } from "../shared/record/ends.ts";
import type { Sessions } from "./accounts/sessions.ts";
import type { Cluster } from "./colyseus/cluster.ts";
import type { Analyst } from "./computer/analyst.ts";
import type { ComputerPool } from "./computer/pool.ts";
import type { Config } from "./process/config.ts";
import type { Load } from "./process/load.ts";
import type { Store } from "./store/store.ts";

/** A match whose room is open in this process. */
export interface LiveMatch {
  /** One of its latest ends, with the paths so far of a throw that is under way. */
  recentEnd(end: number): EndRecord | undefined;
}

/** What rooms and routes share. */
export interface Services {
  readonly config: Config;
  readonly store: Store;
  readonly computerPool: ComputerPool;
  readonly analyst: Analyst;
  readonly sessions: Sessions;
  readonly load: Load;
  readonly cluster: Cluster | undefined;
  /** By match id. */
  readonly live: Map<string, LiveMatch>;
}
