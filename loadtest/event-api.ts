/** The routes for events, as an organiser's page and a player's use them. */
import type { EventView } from "../shared/protocol/events.ts";

const TIMEOUT_MS = 10_000;

export async function post<Answer>(
  endpoint: string,
  path: string,
  body: object,
  key?: string,
): Promise<Answer> {
  const response = await fetch(new URL(`api/events${path}`, endpoint), {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer = (await response.json()) as Answer & { error?: string };
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** Gives the event, and as a browser does, keeps the last answer for when nothing has changed. */
export function lookerAt(endpoint: string, id: string): () => Promise<EventView> {
  let known: { tag: string; view: EventView } | undefined;
  return async () => {
    const response = await fetch(new URL(`api/events/${id}`, endpoint), {
      // Without the second, fetch would add one that asks for the whole answer.
      headers: known && { "If-None-Match": known.tag, "Cache-Control": "max-age=0" },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status === 304) return known!.view;
    if (!response.ok) throw new Error(`The event answers ${response.status}.`);
    known = { tag: response.headers.get("ETag")!, view: (await response.json()) as EventView };
    return known.view;
  };
}
