import type { VNode } from "preact";
import { leaveFor, moveTo } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { troubleOf } from "../../ui/next-steps.ts";
import { Fault } from "../../ui/parts.tsx";

/** In place of a lesson that could not be opened. */
export const Unopened = ({ error }: { error: unknown }): VNode => (
  <Frame title={text.lessons.title} place="train">
    <Fault trouble={troubleOf(error, () => moveTo(location.href, "replaceState"))} />
    <button onClick={() => leaveFor("?lesson")}>{text.lessons.all}</button>
  </Frame>
);
