import { json, type RequestHandler } from "express";
import { malformed } from "../../shared/problems.ts";
import { MAX_BODY_BYTES } from "../process/limits.ts";

/**
 * Reads a JSON body. Another type is refused here, since it would go unread and a later check would not name
 * the cause.
 */
export function jsonUpTo(limit: number): RequestHandler {
  const read = json({ limit });
  return (request, response, next) => {
    if (request.is("json") === false && request.get("Content-Length") !== "0")
      throw malformed("Send the body as JSON, with Content-Type: application/json.");
    read(request, response, next);
  };
}

export const jsonBody = jsonUpTo(MAX_BODY_BYTES);
