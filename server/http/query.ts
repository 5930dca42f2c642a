import type { Request } from "express";
import { malformed } from "../../shared/problems.ts";

/** The whole number that the address gives as `name`, or else the `usual` one. */
export function numberIn({ query }: Request, name: string, usual = 0): number {
  const given = query[name] ?? String(usual);
  if (typeof given === "string" && /^\d{1,15}$/.test(given)) return Number(given);
  throw malformed(`"${name}" must be a whole number.`);
}
