import type { RequestHandler } from "express";
import { rateLimit, type Options } from "express-rate-limit";
import { Refused } from "../../shared/problems.ts";
import type { Config } from "../process/config.ts";
import { PER_ADDRESS } from "../process/limits.ts";
import type { Shares } from "../process/share.ts";

/** Lets each address's requests in one at a time, in turn with the others', and counts what they send. */
export const inTurn =
  (shares: Shares): RequestHandler =>
  async (request, response, next) => {
    const share = shares.of(request);
    if (!share.limited) return next();
    if (share.crowded || !share.take("bytes")) {
      response.set("Retry-After", "1");
      throw new Refused({ code: "tooManyRequests", what: "requests", seconds: 1 });
    }
    const { socket } = request;
    await share.turn();
    const sentBefore = socket.bytesWritten;
    response.once("close", () => share.owe("bytes", socket.bytesWritten - sentBefore));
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
    // Its checks write to the console when a client sends odd headers.
    validate: false,
    handler(_request, response, next) {
      const seconds = Number(response.get("Retry-After"));
      if (what) next(new Refused({ code: "tooManyRequests", what, seconds }));
      else next(new Refused({ code: "tooManyGuesses", seconds }));
    },
    ...options,
  });
}
