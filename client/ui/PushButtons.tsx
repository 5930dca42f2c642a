import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { leadTo } from "../device/leaving.ts";
import { obstacleToPush, pushDeclined, pushing, startPush, stopPush } from "../device/push.ts";
import { text } from "../strings/text.ts";
import type { Notices } from "./notices.ts";
import { IconButton } from "./parts.tsx";
import { Row } from "./Rows.tsx";

const words = text.push;
const changing = signal(false);

/** Whether push can work in this browser, or could once the game is on an iPhone's Home Screen. */
const pushCanWork = (): boolean => (obstacleToPush() ?? "install") === "install";

async function toggle(notices: Notices): Promise<void> {
  if (changing.peek()) return;
  if (obstacleToPush() === "install")
    return notices.warn(words.obstacles.install, {
      label: words.showHow,
      go: leadTo("?carry"),
    });
  changing.value = true;
  try {
    await (pushing.peek() ? stopPush() : startPush());
    notices.mention(pushing.peek() ? words.on : words.off);
  } catch (error) {
    notices.report(error, () => void toggle(notices));
  }
  changing.value = false;
}

const switchFor = (notices: Notices) => ({
  icon: pushing.value ? ("bell" as const) : ("noBell" as const),
  label: words.title,
  "aria-pressed": pushing.value,
  "aria-busy": changing.value,
  onClick: () => toggle(notices),
});

export const PushSwitch = ({ notices }: { notices: Notices }): VNode => (
  <IconButton {...switchFor(notices)} />
);
export const PushRow = ({ notices }: { notices: Notices }): VNode => (
  <Row {...switchFor(notices)} />
);

/** A button that offers push where it would be of use. It asks nothing of the browser until it is tapped. */
export const PushOffer = ({ notices, label }: { notices: Notices; label: string }): VNode | null =>
  pushing.value || pushDeclined() || !pushCanWork() ? null : (
    <button aria-busy={changing.value} onClick={() => toggle(notices)}>
      {label}
    </button>
  );
