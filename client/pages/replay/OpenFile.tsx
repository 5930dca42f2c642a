import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { MatchRecord } from "../../../shared/record/record.ts";
import { readFile } from "../../common/replay/files.ts";
import { siteUrl } from "../../device/address.ts";
import { carried, showAddress } from "../../device/history.ts";
import { text } from "../../strings/text.ts";
import { Row } from "../../ui/Rows.tsx";

/** The latest file that was opened. It is read on this device, and never sent anywhere. */
export const opened = signal<MatchRecord | undefined>(undefined);

/** It goes into the tab's history entry too, to be there after Back or a reload. */
function keep(record: MatchRecord): void {
  carried.file = JSON.stringify(record);
  showAddress(siteUrl("?replay"));
  opened.value = record;
}

export function OpenFile({ onFault }: { onFault(message: string): void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  function open(): void {
    const file = input.current!.files?.[0];
    if (file) readFile(file).then(keep, (error: Error) => onFault(error.message));
    input.current!.value = "";
  }
  return (
    <>
      <Row icon="file" label={text.replay.open} onClick={() => input.current!.click()} />
      <input ref={input} type="file" accept=".json,application/json" hidden onChange={open} />
    </>
  );
}
