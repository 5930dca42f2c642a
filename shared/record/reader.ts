/** Reads a match record that came from outside: a database, or a file. */
import { z } from "zod";
import { advance, startMatch } from "../match/advance.ts";
import { objection } from "../match/objections.ts";
import { Refused } from "../problems.ts";
import { matchRecord, RECORD_VERSION, type MatchRecord } from "./record.ts";

export class UnreadableRecord extends Refused {
  constructor(
    readonly detail: string,
    readonly code: "recordDamaged" | "recordNewer" = "recordDamaged",
  ) {
    super({ code, detail });
  }
}

/** Entry `n` turns a record of version `n` into one of version `n + 1`. */
const UPGRADES: Readonly<Record<number, (record: object) => object>> = {};

/** The record in today's format, which the rules can play through. Or throws `UnreadableRecord`. */
export function readRecord(data: unknown): MatchRecord {
  const parsed = matchRecord.safeParse(upgrade(data));
  if (!parsed.success) throw new UnreadableRecord(`at ${parsed.error.issues[0]!.path.join(".")}`);
  const record = parsed.data;
  let match = startMatch(record);
  for (const [index, each] of record.actions.entries()) {
    if (objection(match, each)) throw new UnreadableRecord(`action ${index} is against the rules`);
    match = advance(match, each);
  }
  return record;
}

function upgrade(data: unknown): object {
  const version = z.object({ version: z.int().min(1) }).safeParse(data).data?.version;
  if (!version) throw new UnreadableRecord("it has no version");
  if (version > RECORD_VERSION)
    throw new UnreadableRecord(`record version ${version}`, "recordNewer");
  let record = data as object;
  for (let from = version; from < RECORD_VERSION; from++) {
    record = { ...UPGRADES[from]!(record), version: from + 1 };
  }
  return record;
}
