/** Reads a match record that came from outside: a database, or a file. */
import { z } from "zod";
import { objection } from "../match/objections.ts";
import { Refused } from "../problems.ts";
import { matchRecord, type MatchRecord, RECORD_VERSION } from "./record.ts";
import { extend, type Timeline, timelineOf } from "./timeline.ts";

export class UnreadableRecord extends Refused {
  constructor(
    readonly detail: string,
    readonly code: "recordDamaged" | "recordNewer" = "recordDamaged",
  ) {
    super({ code, detail });
  }
}

/** A record, and what the rules make of it. */
export interface ReadRecord {
  readonly record: MatchRecord;
  readonly timeline: Timeline;
}

/**
 * Throws `UnreadableRecord` unless the rules can play the record through. A long record is read in parts:
 * `data` then has the same header, and the actions that follow those in `read`.
 */
export function readOn(read: ReadRecord | undefined, data: unknown): ReadRecord {
  const earlier = read?.record.actions ?? [];
  checkVersion(data);
  const parsed = matchRecord.safeParse(data);
  if (!parsed.success) {
    const { path } = parsed.error.issues[0]!;
    const inActions = path[0] === "actions" && path.length > 1;
    const place = inActions ? path.with(1, earlier.length + Number(path[1])) : path;
    throw new UnreadableRecord(`at ${place.join(".")}`);
  }
  const { actions } = parsed.data;
  let timeline = read?.timeline ?? timelineOf({ ...parsed.data, actions: [] });
  for (const [index, each] of actions.entries()) {
    if (objection(timeline.match, each))
      throw new UnreadableRecord(`action ${earlier.length + index} is against the rules`);
    timeline = extend(timeline, each);
  }
  return { record: { ...parsed.data, actions: earlier.concat(actions) }, timeline };
}

const versioned = z.object({ version: z.int().min(1) });

function checkVersion(data: unknown): void {
  const version = versioned.safeParse(data).data?.version;
  if (!version) throw new UnreadableRecord("it has no version");
  if (version > RECORD_VERSION)
    throw new UnreadableRecord(`record version ${version}`, "recordNewer");
}
