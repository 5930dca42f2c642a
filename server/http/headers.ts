import type { RequestHandler } from "express";
import helmet, { contentSecurityPolicy } from "helmet";

type Directives = Readonly<Record<string, readonly string[]>>;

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
    // Plain HTTP on a home network has to work. HSTS is for whatever ends TLS to add.
    strictTransportSecurity: false,
    // A link holds its room's code.
    referrerPolicy: { policy: "same-origin" },
    xFrameOptions: { action: "deny" },
  }),
  policy(),
];
