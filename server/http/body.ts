import { json, type RequestHandler } from "express";
import { malformed } from "../../shared/problems.ts";
import { MAX_BODY_BYTES } from "../process/limits.ts";

const read = json({ limit: MAX_BODY_BYTES });

/** A body of another type is left unread, so the check that then fails would not name the cause. */
export const jsonBody: RequestHandler = (request, response, next) => {
  if (request.is("json") === false && request.get("Content-Length") !== "0")
    throw malformed("Send the body as JSON, with Content-Type: application/json.");
  read(request, response, next);
};
