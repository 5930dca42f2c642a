import type { ErrorRequestHandler } from "express";
import { log } from "../log.ts";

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

/** Express and its body parser mark the client's own mistakes with a status below 500. */
function explain(error: Error & { status?: number }): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (!error.status || error.status >= 500) return undefined;
  const tooLarge = error.status === 413;
  return new HttpError(error.status, `The request is ${tooLarge ? "too large" : "malformed"}.`);
}
