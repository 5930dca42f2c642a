import type { VNode } from "preact";
import { text } from "../strings/text.ts";
import type { Notices } from "./notices.ts";
import { IconButton, WayButton } from "./parts.tsx";

export function Notice({ notices }: { notices: Notices }): VNode | undefined {
  const [message, way] = [notices.message.value, notices.way.value];
  if (!message) return undefined;
  return (
    <div class="notice">
      <p class="copyable">{message}</p>
      <WayButton way={way && { ...way, go: () => (notices.clear(), way.go()) }} />
      <IconButton
        icon="close"
        class="bare"
        label={text.controls.dismiss}
        onClick={() => notices.clear()}
      />
    </div>
  );
}
