import { constants } from "node:zlib";
import type { RequestHandler } from "express";
import helmet, { contentSecurityPolicy } from "helmet";

type Directives = Readonly<Record<string, readonly string[]>>;

/** Fast `compression` options, for answers that are compressed afresh for each visitor. */
export const QUICKLY = { brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } } };

export const alwaysAsk: RequestHandler = (_request, response, next) => {
  response.set("Cache-Control", "no-cache");
  next();
};

/** A content policy that allows nothing but what is named. */
export const policy = (directives: Directives = {}): RequestHandler =>
  contentSecurityPolicy({
    useDefaults: false,
    directives: {
      defaultSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: ["'none'"],
      ...directives,
    },
  });

export const securityHeaders: RequestHandler[] = [
  helmet({
    contentSecurityPolicy: false,
    // Plain HTTP on a home network has to work, so HSTS is left to the proxy that ends TLS.
    strictTransportSecurity: false,
    // A page's address holds its room's code, so other sites must not see it.
    referrerPolicy: { policy: "same-origin" },
    xFrameOptions: { action: "deny" },
  }),
  policy(),
];
