/** Which event a request is about, and with what secret. */
import type { Request } from "express";
import { Refused } from "../../../shared/problems.ts";
import { normaliseCode } from "../../../shared/protocol/codes.ts";
import { bearerOf } from "../../http/bearer.ts";
import { isKey } from "../secrets.ts";
import type { StoredEvent } from "../store.ts";

export type EventRequest = Request<Record<"id" | "team" | "game" | "player", string>>;

export function eventIdIn({ params }: EventRequest): string {
  const id = normaliseCode(params.id);
  if (!id) throw new Refused({ code: "noSuchEvent" });
  return id;
}

export function checkKey(stored: StoredEvent, request: EventRequest): void {
  if (!isKey(stored, bearerOf(request))) throw new Refused({ code: "needsKey" });
}
