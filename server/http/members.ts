/** A browser that has given the members' code has a cookie to show for it. */
import { parseCookie } from "cookie";
import type { Request, RequestHandler, Response } from "express";
import { DAY } from "../../shared/clock.ts";
import { Refused } from "../../shared/problems.ts";
import { sameSecret } from "../process/secrets.ts";
import type { Club } from "../store/club.ts";

const COOKIE = "hogline-member";
/** The cookie's lifetime, which is the longest that browsers allow. */
const KEPT = 400 * DAY;

export function checkMember(request: Request, { settings }: Club): void {
  if (
    settings.code &&
    !sameSecret(parseCookie(request.get("Cookie") ?? "")[COOKIE] ?? "", settings.pass)
  )
    throw new Refused({ code: "membersOnly" });
}

export function admitMember(response: Response, { settings }: Club): void {
  const { secure } = response.req;
  response.cookie(COOKIE, settings.pass, { httpOnly: true, sameSite: "lax", secure, maxAge: KEPT });
}

/** Guards a route that makes something new, or lists what there is. Whatever a link leads to needs no code. */
export const membersOnly =
  (club: Club): RequestHandler =>
  (request, _response, next) => {
    checkMember(request, club);
    next();
  };
