import type { RequestHandler } from "express";
import { type Options, rateLimit } from "express-rate-limit";
import { Refused } from "../../shared/problems.ts";
import type { Config } from "../process/config.ts";
import { PER_ADDRESS } from "../process/limits.ts";
import type { Shares } from "../process/share.ts";

/**
 * Lets each address's requests in one at a time, in turn with the others', and counts what they
 * send against an `allowance`. Those that are `following` an event go last, and are turned away first.
 */
export const inTurn =
  (shares: Shares, allowance: "bytes" | "following" = "bytes"): RequestHandler =>
  async (request, response, next) => {
    const share = shares.of(request);
    if (!share.limited) return next();
    const following = allowance === "following";
    if (
      (following ? share.thread.backedUp : share.thread.crowded) ||
      !share.allowances.take(allowance)
    ) {
      response.set("Retry-After", "1");
      throw new Refused({ code: "tooManyRequests", what: "requests", seconds: 1 });
    }
    const { socket } = request;
    await (following ? share.thread.spareTurn() : share.thread.turn());
    const sentBefore = socket.bytesWritten;
    response.once("close", () => share.allowances.owe(allowance, socket.bytesWritten - sentBefore));
    if (!socket.destroyed) next();
  };

/** Counts requests from each address, where an IPv6 /56 is one address. */
export function perAddress(
  config: Config,
  name: keyof typeof PER_ADDRESS,
  options: Partial<Options> = {},
): RequestHandler {
  if (!config.rateLimits) return (_request, _response, next) => next();
  const { limit, windowMs, what } = PER_ADDRESS[name];
  return rateLimit({
    limit,
    windowMs,
    standardHeaders: "draft-8",
    legacyHeaders: false,
    // The library's checks write to the console when a client sends odd headers.
    validate: false,
    handler(_request, response, next) {
      const seconds = Number(response.get("Retry-After"));
      next(new Refused({ code: "tooManyRequests", what, seconds }));
    },
    ...options,
  });
}
