/** A match as a file. */
import type { MatchRecord } from "../../../shared/record/record.ts";
import { saveFile, textOf } from "../../device/files.ts";
import { readOrFail } from "../../device/records.ts";
import { text } from "../../strings/text.ts";

/** The largest file accepted. A long match that has been indented is under 3 MB. */
export const MAX_FILE_BYTES = 8_000_000;

/** Throws an error whose message names the cause. */
export const recordFrom = (data: unknown): MatchRecord => readOrFail(data).record;

export async function readFile(file: Blob): Promise<MatchRecord> {
  if (file.size > MAX_FILE_BYTES) throw new Error(text.replay.tooLarge(MAX_FILE_BYTES / 1e6));
  return recordIn(await textOf(file));
}

export function recordIn(json: string): MatchRecord {
  if (json.includes("\ufffd")) throw new Error(text.replay.notUtf8);
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    const cutShort = json === "" || json.startsWith("{");
    throw new Error(text.replay[cutShort ? "cutShort" : "notARecord"], { cause: error });
  }
  return recordFrom(data);
}

export const download = (record: MatchRecord): void =>
  saveFile(
    `hogline-${record.createdAt.slice(0, 10)}-${record.id.replaceAll(/\W/g, "").slice(0, 6)}`,
    record,
  );
