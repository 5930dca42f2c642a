import type { Problem } from "../../shared/problems.ts";
import type { Failure } from "../../shared/protocol/api.ts";
import { explain, text } from "../strings/text.ts";
import { siteUrl } from "./address.ts";
import { authorization } from "./storage.ts";
import { noteBuild } from "./updates.ts";

const TIMEOUT_MS = 20_000;

/** An error whose message is fit to show to the player. */
export class Failed extends Error {
  /** `passing` is true if asking again may work. */
  constructor(
    message: string,
    readonly passing: boolean,
    readonly problem?: Problem,
  ) {
    super(message);
  }
}

/** Asks the server, by POST if there is a `body`, with an event's `secret` if given. Throws `Failed`. */
export async function ask<Answer>(
  path: string,
  body?: object,
  secret?: string,
  cache?: RequestCache,
): Promise<Answer> {
  const response = await fetch(siteUrl(`api/${path}`), {
    method: body ? "POST" : "GET",
    headers: { ...authorization(secret), ...(body && { "Content-Type": "application/json" }) },
    body: JSON.stringify(body),
    cache,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (response) noteBuild(response);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer as Answer;
  const { problem } = (answer ?? {}) as Partial<Failure>;
  const passing = !problem || response!.status === 429 || response!.status >= 500;
  throw new Failed(problem ? explain(problem) : text.connection.unreachable, passing, problem);
}
