import { z } from "zod";
import { type Data, name } from "../curling/schemas.ts";

/** Someone who has claimed a name. */
export const account = z.object({ id: z.string(), name });
export type Account = Data<typeof account>;

/** The event of which a match is a game. */
export const fixture = z.object({ id: z.string(), game: z.string() });
export type Fixture = Data<typeof fixture>;
