import { siteUrl } from "../address.ts";
import { text } from "../strings.ts";

const TIMEOUT_MS = 20_000;

/** Asks the server, by POST if there is a `body`. A failure's message is fit to show. */
export async function ask<Answer>(path: string, body?: object): Promise<Answer> {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(siteUrl(`api/${path}`), {
    ...post,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  const answer = (await response?.json().catch(() => undefined)) as { error?: string } | undefined;
  if (response?.ok && answer) return answer as Answer;
  throw new Error(answer?.error ?? text.connection.unreachable);
}
