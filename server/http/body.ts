import { json, type RequestHandler } from "express";
import { MAX_BODY_BYTES } from "../process/limits.ts";
import { HttpError } from "./errors.ts";

const read = json({ limit: MAX_BODY_BYTES });

/** A body of another type is left unread, so the check that then fails would not name the cause. */
export const jsonBody: RequestHandler = (request, response, next) => {
  if (request.is("json") === false && request.get("Content-Length") !== "0")
    throw new HttpError(400, "Send the body as JSON, with Content-Type: application/json.");
  read(request, response, next);
};
