/** The bodies that the Tour's routes take. */
import { z } from "zod";
import { CRESTS } from "../../shared/curling/crests.ts";
import { name, oneOf } from "../../shared/curling/schemas.ts";
import { COLOURS } from "../../shared/match/skill/rink-terms.ts";
import { MODES } from "../../shared/tour/games.ts";
import { isFitForStrangers } from "../process/name-filter.ts";

const id = (rule: string) => z.union([z.string(), z.number().transform(String)], rule);
const body = <Fields extends z.ZodRawShape>(fields: Fields) =>
  z.object(fields, "Send a JSON object.");
const ORDER_RULE = '"curlers" is a list of five ids, from lead to fifth.';

const rinkName = name.refine(isFitForStrangers, { params: { code: "nameUnfit" } });
export const chosenName = rinkName.refine(Boolean, { params: { code: "noRinkName" } });

export const requests = {
  newRink: body({ name: rinkName.optional() }).prefault({}),
  kit: body({
    name: chosenName.optional(),
    colour: oneOf("The colour", COLOURS).optional(),
    crest: oneOf("The crest", CRESTS).optional(),
  }),
  order: body({ curlers: z.array(id(ORDER_RULE), ORDER_RULE) }),
  game: body({
    mode: oneOf("The mode", MODES),
    friendly: id('"friendly" is a rink’s id.').optional(),
  }),
  draft: body({
    curler: id('"curler" is the id of one who is on offer.'),
    place: oneOf("The place", [0, 1, 2, 3, 4]).optional(),
  }),
  night: body({ on: z.boolean('"on" must be true or false.') }),
  claim: body({ key: z.string('"key" is the rink’s key.') }),
};
