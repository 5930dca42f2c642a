/** Colyseus's matchmaking keeps only an error's code and message, so a problem travels as JSON. */
import { ServerError } from "@colyseus/core";
import { Refused } from "../../shared/problems.ts";
import { type Failure, failureOf } from "../../shared/protocol/api.ts";

export function failToJoin(error: unknown): never {
  if (!(error instanceof Refused)) throw error;
  const failure = failureOf(error.problem);
  throw new ServerError(failure.code, JSON.stringify(failure));
}

export const fromMatchmaking = ({ code, message }: ServerError): Failure =>
  message.startsWith("{")
    ? (JSON.parse(message) as Failure)
    : { code: code >= 400 && code < 600 ? code : 500, error: message };
