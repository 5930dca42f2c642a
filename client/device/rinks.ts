/** The rinks that this device keeps. They go with it to another browser. */
import { recallJson, remember } from "./storage.ts";

export interface OwnRink {
  readonly id: string;
  readonly name: string;
  /** The rink's secret key. A rink that came with an account has none. */
  readonly key?: string;
  /** The room of its latest game. */
  readonly code?: string;
  /** The id of the last match whose aftermath was read to the end. */
  readonly seen?: string;
  /** The result of a watched game is being kept back, so no other page may give it away. */
  readonly keptBack?: boolean;
  /** When the latest reported game played by a copy of this rink ended, by the server's clock. */
  readonly heard?: number;
  /** Its secret link has been taken. */
  readonly linked?: boolean;
}

/** This device's rinks, with the one in use first. */
export const ownRinks = (): OwnRink[] =>
  ([recallJson("rinks") ?? []].flat() as (OwnRink | null)[]).filter(
    (rink): rink is OwnRink => typeof rink?.id === "string",
  );

export const ownRink = (id: string): OwnRink | undefined =>
  ownRinks().find((rink) => rink.id === id);

/** Stores a rink, and makes it the one in use. */
export function keepRink(id: string, change: Partial<OwnRink> = {}): void {
  const others = ownRinks().filter((rink) => rink.id !== id);
  remember("rinks", JSON.stringify([{ name: "", ...ownRink(id), ...change, id }, ...others]));
}

/** The key that takes a rink's seat in a room. */
export const rinkKeyFor = (code: string): string | undefined =>
  ownRinks().find((rink) => rink.code === code)?.key;
