import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { MatchRecord } from "../../../shared/record/record.ts";
import { readFile } from "../../common/replay/files.ts";
import { siteUrl } from "../../device/address.ts";
import { carried, showAddress } from "../../device/history.ts";
import { FileRow } from "../../ui/FileRow.tsx";

/** The latest file that was opened. It is read on this device, and never sent anywhere. */
export const opened = signal<MatchRecord | undefined>(undefined);

/** The record goes into the tab's history entry too, to be there after Back or a reload. */
function keep(record: MatchRecord): void {
  carried.file = JSON.stringify(record);
  showAddress(siteUrl("?replay"));
  opened.value = record;
}

export const OpenFile = ({ onFault }: { onFault(message: string): void }): VNode => (
  <FileRow onFile={(file) => readFile(file).then(keep, (error: Error) => onFault(error.message))} />
);
