import type { ComponentChildren, VNode } from "preact";
import { text } from "../../strings/text.ts";
import { Frame } from "../../ui/Frame.tsx";
import { IconButton } from "../../ui/parts.tsx";
import { backToRink, type Keeper } from "./keeper.ts";

interface Props {
  readonly title: string;
  readonly keeper?: Keeper;
  readonly children: ComponentChildren;
}

/** A page that lies a tap down from the rink. */
export const Below = ({ title, keeper, children }: Props): VNode => (
  <Frame
    title={title}
    place="tour"
    notices={keeper?.notices}
    corner={
      <IconButton icon="close" class="bare" label={text.controls.close} onClick={backToRink} />
    }
  >
    {children}
  </Frame>
);
