import { render, type VNode } from "preact";
import { text } from "../strings/text.ts";
import { FailureCard } from "../ui/FailureCard.tsx";
import { HudButtons } from "./controls/HudButtons.tsx";
import { listenToKeys } from "./controls/keyboard.ts";
import { NoticeStack } from "./controls/NoticeStack.tsx";
import { Side } from "./controls/Side.tsx";
import { tellWhere, WhereButton } from "./controls/WhereButton.tsx";
import { startFeedback } from "./feedback.ts";
import type { Table } from "./input.ts";

const box = (id: string): HTMLElement => document.getElementById(id)!;

interface Page {
  readonly dock: VNode;
  readonly overIce?: VNode;
  onMenu(): void;
  onEnd?(end: number): void;
}

/** Fills the page's boxes for a match, the practice sheet or a replay. */
export function showPage(table: Table, { dock, overIce, onMenu, onEnd }: Page): void {
  render(dock, box("dock"));
  render(<HudButtons game={table} box={box("hud")} onMenu={onMenu} onEnd={onEnd} />, box("hud"));
  render(
    <>
      {overIce ?? <NoticeStack game={table} />}
      <WhereButton table={table} />
    </>,
    box("ice"),
  );
  render(<Side table={table} />, box("side"));
  listenToKeys(table, () => tellWhere(table));
  startFeedback(table);

  // Phaser is most of the download, so the first card does not wait for it.
  const boxes = { stage: box("stage"), hud: box("hud"), ice: box("ice"), rail: box("rail") };
  import("./scene/start.ts")
    .then(({ startScene }) => startScene(table, boxes))
    .catch(() => table.notices.warn(text.connection.noPicture));
}

export function showFailure(message: string): void {
  render(<FailureCard message={message} />, box("dock"));
}
