import { render, type VNode } from "preact";
import { keepAwake } from "../device/preferences.ts";
import { text } from "../strings/text.ts";
import { FailureCard } from "../ui/FailureCard.tsx";
import { type NextStep, reload } from "../ui/next-steps.ts";
import type { Notices } from "../ui/notices.ts";
import { Cheering } from "./controls/Cheering.tsx";
import { HudButtons } from "./controls/HudButtons.tsx";
import { listenToKeys } from "./controls/keyboard.ts";
import { NoticeStack } from "./controls/NoticeStack.tsx";
import { Side } from "./controls/Side.tsx";
import { SpokenGuide } from "./controls/SpokenGuide.tsx";
import { WhereButton } from "./controls/WhereButton.tsx";
import { startFeedback } from "./feedback.ts";
import type { SheetSource } from "./input.ts";
import { mountSheet } from "./mount.ts";

const box = (id: string): HTMLElement => document.getElementById(id)!;

interface Page {
  readonly notices: Notices;
  /** Without it, the dock keeps what it has until `showDock`. */
  readonly dock?: VNode;
  readonly overIce?: VNode;
  readonly side?: VNode;
  /** Over all but the dock. */
  readonly overSheet?: VNode;
  onMenu(): void;
  onEnd?(end: number): void;
  /** Whether the screen may sleep, even while the match is not over. */
  idle?(): boolean;
}

/** Fills the page with one sheet and its controls. */
export function showPage(source: SheetSource, page: Page): void {
  const { notices, overIce = <NoticeStack source={source} notices={notices} /> } = page;
  const { boxes, scene } = mountSheet(box("sheet"), source, startFeedback(source));
  scene.catch(() => notices.warn(text.connection.noPicture, reload()));
  for (const [id, element] of Object.entries(boxes)) element.id = id;

  if (page.dock) showDock(page.dock);
  render(
    [<HudButtons source={source} box={boxes.hud} {...page} />, <Cheering source={source} />],
    boxes.hud,
  );
  render([overIce, <WhereButton source={source} />, <SpokenGuide source={source} />], boxes.ice);
  render(page.overSheet, box("over"));
  render(<Side source={source} people={page.side} />, box("side"));
  listenToKeys(source, (pages) => void scene.then((shown) => shown.page(pages)));
  keepAwake(() => (source.view.value?.state.phase ?? "over") !== "over" && !page.idle?.());
}

export function showDock(dock: VNode): void {
  document.querySelector(".served")?.remove();
  render(dock, box("dock"));
}

export const showFailure = (message: string, nextStep: NextStep): void =>
  showDock(<FailureCard message={message} nextStep={nextStep} />);
