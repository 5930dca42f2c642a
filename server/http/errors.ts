import type { ErrorRequestHandler } from "express";
import { Refused, type Problem } from "../../shared/problems.ts";
import { failureOf } from "../../shared/protocol/api.ts";
import { MAX_BODY_BYTES } from "../process/limits.ts";
import { logFailure } from "../process/log.ts";

/** Answers in the shape that the Colyseus SDK turns into an error. */
export const answerError: ErrorRequestHandler = (error: Error, _request, response, next) => {
  if (response.headersSent) return next(error);
  const { status = 500, limit = MAX_BODY_BYTES } = error as { status?: number; limit?: number };
  // Express and its body parser mark the client's own mistakes with a status below 500.
  const failure =
    status < 500 ? failureOf(mistake(status, limit), status) : failureOf(problemIn(error));
  response.status(failure.code).json(failure);
};

const mistake = (status: number, most: number): Problem =>
  status === 413
    ? { code: "tooLarge", most }
    : { code: "malformed", detail: "The request is malformed." };

function problemIn(error: Error): Problem {
  if (error instanceof Refused) return error.problem;
  logFailure(error.message, error);
  return { code: "serverFailed" };
}
