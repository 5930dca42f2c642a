/** The rinks that this device keeps. They go with it to another browser. */
import { recallJson, remember } from "./storage.ts";

export interface OwnRink {
  readonly id: string;
  readonly name: string;
  /** One that came with an account has none. */
  readonly key?: string;
  /** The room of its latest game. */
  readonly code?: string;
  /** The id of the last match whose aftermath was read to the end. */
  readonly seen?: string;
  /** When the last game of its copies that was told of ended, by the server's clock. */
  readonly heard?: number;
  /** Its secret link has been taken. */
  readonly linked?: boolean;
}

/** The one in use is first. */
export const ownRinks = (): OwnRink[] =>
  ([recallJson("rinks") ?? []].flat() as (OwnRink | null)[]).filter(
    (rink): rink is OwnRink => typeof rink?.id === "string",
  );

export const ownRink = (id: string): OwnRink | undefined =>
  ownRinks().find((rink) => rink.id === id);

/** It becomes the one in use. */
export function keepRink(id: string, change: Partial<OwnRink> = {}): void {
  const others = ownRinks().filter((rink) => rink.id !== id);
  remember("rinks", JSON.stringify([{ name: "", ...ownRink(id), ...change, id }, ...others]));
}

/** The key that takes a rink's seat in a room. */
export const rinkKeyFor = (code: string): string | undefined =>
  ownRinks().find((rink) => rink.code === code)?.key;
