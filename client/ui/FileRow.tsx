import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { text } from "../strings/text.ts";
import { Row } from "./Rows.tsx";

export function FileRow({ onFile }: { onFile(file: File): void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  function open(): void {
    const file = input.current!.files?.[0];
    if (file) onFile(file);
    input.current!.value = "";
  }
  return (
    <>
      <Row icon="file" label={text.replay.open} onClick={() => input.current!.click()} />
      <input ref={input} type="file" accept=".json,application/json" hidden onChange={open} />
    </>
  );
}
