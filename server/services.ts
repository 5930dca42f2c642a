import type { EndRecord } from "../shared/rules/ends.ts";
import type { Cluster } from "./cluster/cluster.ts";
import type { Config } from "./config.ts";
import type { Sessions } from "./ladder/sessions.ts";
import type { Load } from "./load.ts";
import type { Analyst } from "./opponent/analyst.ts";
import type { Thinkers } from "./opponent/thinkers.ts";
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
  readonly thinkers: Thinkers;
  readonly analyst: Analyst;
  readonly sessions: Sessions;
  readonly load: Load;
  readonly cluster: Cluster | undefined;
  /** By match id. */
  readonly live: Map<string, LiveMatch>;
}
