/** The bodies of requests about the club. */
import { z } from "zod";
import { CRESTS } from "../../shared/curling/crests.ts";
import { isName, looseKeyOf } from "../../shared/curling/names.ts";
import { oneOf, typed } from "../../shared/curling/schemas.ts";
import { CLUB_LENGTHS, KINDS } from "../../shared/protocol/club.ts";

const SHORTEST_CODE = 6;

const oneLine = (text: string): string => text.replaceAll(/\s+/g, " ").trim();
const line = (most: number) =>
  typed((text) => isName(oneLine(text), most), { code: "badText", most }).transform(oneLine);

/** A code without case, accents or spacing, for comparing. */
export const keyOfCode = (code: string): string => looseKeyOf(code).replaceAll(/[^\p{L}\d]/gu, "");

const thing = {
  kind: oneOf("The kind", KINDS),
  id: z.string('"id" is text.').max(300, '"id" is too long.'),
};

export const requests = {
  thing: z.object(thing),
  find: z.object({ text: z.string('"text" is what to look for.').default("") }),
  club: z.object(
    {
      name: line(CLUB_LENGTHS.name).optional(),
      notice: line(CLUB_LENGTHS.notice).optional(),
      crest: oneOf("The crest", [...CRESTS, ""]).optional(),
      code: line(CLUB_LENGTHS.code)
        .refine((code) => code === "" || keyOfCode(code).length >= SHORTEST_CODE, {
          params: { code: "shortCode", least: SHORTEST_CODE },
        })
        .optional(),
    },
    "Send an object with name, crest, notice or code.",
  ),
  rename: z.object(
    { name: z.string('"name" is text.'), part: z.string('"part" is a team’s id.').optional() },
    "Send an object with name.",
  ),
  ban: z
    .object(
      { banned: z.boolean('"banned" must be true or false.').default(true) },
      "Send an object, or nothing.",
    )
    .prefault({}),
  enter: z.object({ code: z.string('"code" is text.') }, "Send an object with code."),
  report: z.object(
    { ...thing, note: line(CLUB_LENGTHS.report).default("") },
    "Send an object with kind and id.",
  ),
};
