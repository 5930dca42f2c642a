import type { Request } from "express";
import { malformed } from "../../shared/problems.ts";

/** The whole number in the query parameter `name`, or else `usual`. */
export function numberIn({ query }: Request, name: string, usual = 0): number {
  const given = query[name] ?? String(usual);
  if (typeof given === "string" && /^\d{1,15}$/.test(given)) return Number(given);
  throw malformed(`"${name}" must be a whole number.`);
}
