import type { ErrorRequestHandler } from "express";
import { Refused } from "../../shared/problems.ts";
import { UnreadableRecord } from "../../shared/record/reader.ts";
import { ClusterUnavailable } from "../colyseus/driver.ts";
import { MAX_BODY_BYTES } from "../process/limits.ts";
import { log } from "../process/log.ts";
import { StoreUnavailable } from "../store/database.ts";

export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Answers in the shape that the Colyseus SDK turns into an error: `{ code, error }`. */
export const answerError: ErrorRequestHandler = (error: Error, _request, response, next) => {
  if (response.headersSent) return next(error);
  const known = explain(error);
  if (!known) log.error({ stack: error.stack }, error.message);
  const { status, message } = known ?? new HttpError(500, "The server failed. Try again.");
  response.status(status).json({ code: status, error: message });
};

/** What to tell a client about an error, unless it is a fault in the server. */
export function explain(error: Error & { status?: number }): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof Refused) return new HttpError(400, error.message);
  if (error instanceof StoreUnavailable || error instanceof ClusterUnavailable)
    return new HttpError(503, error.message);
  if (error instanceof UnreadableRecord) return new HttpError(500, error.message);
  // Express and its body parser mark the client's own mistakes with a status below 500.
  if (!error.status || error.status >= 500) return undefined;
  if (error.status !== 413) return new HttpError(error.status, "The request is malformed.");
  return new HttpError(413, `The request is too large: the limit is ${MAX_BODY_BYTES} bytes.`);
}
