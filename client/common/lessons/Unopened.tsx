import type { VNode } from "preact";
import { leadTo, moveTo } from "../../device/leaving.ts";
import { pageText } from "../../strings/page-text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { troubleOf } from "../../ui/next-steps.ts";
import { Fault } from "../../ui/parts.tsx";

/** The page shown in place of a lesson that could not be opened. */
export const Unopened = ({ error }: { error: unknown }): VNode => (
  <Frame title={pageText.lessons.title} place="train">
    <Fault trouble={troubleOf(error, () => moveTo(location.href, "replaceState"))} />
    <button onClick={leadTo("?lesson")}>{pageText.lessons.all}</button>
  </Frame>
);
