/** The rinks that this device keeps. They go with it to another browser. */
import { DAY } from "../../shared/clock.ts";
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
  /** When this device last knew of a watched game whose result it had not shown, in ms since 1970. */
  readonly unwatchedAt?: number;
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

/** Whether the week's table could give away the result of a watched game. After a day it no longer matters. */
export const keepsResultBack = (): boolean => Date.now() - (ownRinks()[0]?.unwatchedAt ?? 0) < DAY;

/** The key that takes a rink's seat in a room. */
export const rinkKeyFor = (code: string): string | undefined =>
  ownRinks().find((rink) => rink.code === code)?.key;
