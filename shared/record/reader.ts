/** Reads a match record that came from outside: a database, or a file. */
import { z } from "zod";
import { CURLS } from "../curling/calls.ts";
import { CRESTS } from "../curling/teams.ts";
import { CHOICES } from "../match/actions.ts";
import { advance, startMatch } from "../match/advance.ts";
import * as formats from "../match/formats.ts";
import { objection } from "../match/objections.ts";
import { settingsFault } from "../match/position.ts";
import { RECORD_VERSION, type MatchRecord } from "./record.ts";

export class UnreadableRecord extends Error {
  constructor(
    readonly fault: "damaged" | "newer",
    readonly detail: string,
  ) {
    super(
      fault === "newer"
        ? `This match was saved by a newer version of Hogline (${detail}).`
        : `The record of this match is damaged (${detail}).`,
    );
  }
}

/** Entry `n` turns a record of version `n` into one of version `n + 1`. */
const UPGRADES: Readonly<Record<number, (record: object) => object>> = {};

const team = formats.team();
const count = z.int().min(0);
const point = z.object({ x: z.number(), y: z.number() });
const stoneId = z.object({ team, n: z.int().min(1).max(8) });
const stone = z.object({ ...stoneId.shape, ...point.shape, angle: z.number() });
const pathPoint = z.tuple([z.number(), z.number(), z.number(), z.number()]);
const call = z.object({ broom: point, speed: z.number(), curl: z.literal(CURLS) });
const miss = z.object({ speed: z.number(), line: z.number() });
const account = z.object({ id: z.string(), name: formats.name });
const badge = z.object({ name: formats.name, crest: z.literal([...CRESTS, ""]) });

const outcome = z.object({
  stones: z.array(stone).max(16),
  out: z.array(stone.extend({ reason: z.literal(["side", "back"]) })).max(16),
  contacts: z.array(
    z.object({ step: count, stones: z.tuple([stoneId, stoneId]), speed: z.number() }),
  ),
  paths: z.array(stoneId.extend({ points: z.array(pathPoint).min(1) })).max(16),
  hogToHog: z.number(),
});

const action = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("throw"),
    shot: count,
    team,
    by: z.string(),
    call,
    miss: miss.optional(),
  }),
  z.object({ type: z.literal("rest"), outcome }),
  z.object({ type: z.literal("decide"), shot: count, team, choice: z.literal(CHOICES) }),
  z.object({ type: z.literal("configure"), settings: formats.settings }),
  z.object({ type: z.literal("badge"), team, badge }),
  z.object({ type: z.literal(["concede", "forfeit"]), team }),
  z.object({ type: z.literal("pair"), players: z.object({ 1: account, 2: account }) }),
  z.object({ type: z.literal("void") }),
]);

const format: z.ZodType<MatchRecord> = z.object({
  version: z.literal(RECORD_VERSION),
  id: z.string(),
  createdAt: z.iso.datetime(),
  settings: formats.settings.refine((settings) => !settingsFault(settings)),
  hammer: team,
  badges: z.object({ 1: badge, 2: badge }).optional(),
  seed: z.string().optional(),
  actions: z.array(action),
});

/** The record in today's format, which the rules can play through. Or throws `UnreadableRecord`. */
export function readRecord(data: unknown): MatchRecord {
  const parsed = format.safeParse(upgrade(data));
  if (!parsed.success) {
    throw new UnreadableRecord("damaged", `at ${parsed.error.issues[0]!.path.join(".")}`);
  }
  const record = parsed.data;
  let match = startMatch(record);
  for (const [index, each] of record.actions.entries()) {
    if (objection(match, each)) {
      throw new UnreadableRecord("damaged", `action ${index} is against the rules`);
    }
    match = advance(match, each);
  }
  return record;
}

function upgrade(data: unknown): object {
  const version = z.object({ version: z.int().min(1) }).safeParse(data).data?.version;
  if (!version) throw new UnreadableRecord("damaged", "it has no version");
  if (version > RECORD_VERSION) throw new UnreadableRecord("newer", `record version ${version}`);
  let record = data as object;
  for (let from = version; from < RECORD_VERSION; from++) {
    record = { ...UPGRADES[from]!(record), version: from + 1 };
  }
  return record;
}
