import type { Request } from "express";

export const bearerOf = (request: Pick<Request, "get">): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.get("Authorization") ?? "")?.[1];
