/** A match as a file. */
import type { MatchRecord } from "../../../shared/record/record.ts";
import { readOrFail } from "../../device/records.ts";
import { text } from "../../strings/text.ts";

/** A long match that has been indented is under 3 MB. */
export const MAX_FILE_BYTES = 8_000_000;

/** Throws an error whose message names the cause. */
export const recordFrom = (data: unknown): MatchRecord => readOrFail(data).record;

export async function readFile(file: Blob): Promise<MatchRecord> {
  if (file.size > MAX_FILE_BYTES) throw new Error(text.replay.tooLarge(MAX_FILE_BYTES / 1e6));
  // Unlike `file.text`, this honours the byte-order mark of an editor that saves as UTF-16.
  const reader = new FileReader();
  await new Promise((resolve) => ((reader.onloadend = resolve), reader.readAsText(file)));
  return recordIn(String(reader.result ?? "").trim());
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

export function download(record: MatchRecord): void {
  // Spelled out, a replacement character in a name is not taken for a wrong encoding.
  const json = JSON.stringify(record).replaceAll("\ufffd", "\\ufffd");
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  const name = `hogline-${record.createdAt.slice(0, 10)}-${record.id.replaceAll(/\W/g, "").slice(0, 6)}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
