import type { VNode } from "preact";
import { prefersStillness } from "../../device/preferences.ts";
import { text } from "../../strings/text.ts";
import { Row } from "../../ui/Rows.tsx";
import type { SheetView } from "../input.ts";
import { toggleArena, wantsArena } from "../view-choice.ts";

/** The menu row that chooses the view. It is left out with reduced motion, where there is no choice. */
export const ViewRow = ({ view }: { view: SheetView }): VNode | undefined =>
  prefersStillness() ? undefined : (
    <Row
      icon="camera"
      label={text.menu.arena}
      aria-pressed={wantsArena(view)}
      onClick={() => toggleArena(view)}
    />
  );
