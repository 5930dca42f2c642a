import { render, type VNode } from "preact";
import { FailureCard } from "./controls/FailureCard.tsx";
import { HudButtons } from "./controls/HudButtons.tsx";
import { NoticeStack } from "./controls/NoticeStack.tsx";
import type { Table } from "./model/table.ts";
import type { Connection } from "./net/connection.ts";
import { text } from "./strings.ts";

const box = (id: string): HTMLElement => document.getElementById(id)!;

interface Page {
  readonly dock: VNode;
  readonly connection?: Connection;
  onMenu(): void;
  onEnd?(end: number): void;
}

/** Fills the page's boxes for a match, the practice sheet or a replay. */
export function showPage(table: Table, { dock, connection, onMenu, onEnd }: Page): void {
  render(dock, box("dock"));
  render(<HudButtons game={table} box={box("hud")} onMenu={onMenu} onEnd={onEnd} />, box("hud"));
  render(<NoticeStack game={table} connection={connection} />, box("ice"));

  // Phaser is most of the download, so the first card does not wait for it.
  const boxes = { stage: box("stage"), hud: box("hud"), ice: box("ice"), rail: box("rail") };
  import("./scene/start.ts")
    .then(({ startScene }) => startScene(table, boxes))
    .catch(() => table.notices.warn(text.connection.noPicture));
}

export function showFailure(message: string): void {
  render(<FailureCard message={message} />, box("dock"));
}
