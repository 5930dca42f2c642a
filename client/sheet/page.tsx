import { effect } from "@preact/signals";
import { render, type VNode } from "preact";
import { TabBar } from "../../shared/ui/TabBar.tsx";
import { keepGame } from "../device/keeping.ts";
import { onLeave } from "../device/page-life.ts";
import { keepAwake } from "../device/preferences.ts";
import { holdUpdates } from "../device/updates.ts";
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
import { WordsLink } from "./controls/WordsLink.tsx";
import { current, onShow } from "./current.ts";
import { startFeedback } from "./feedback.ts";
import type { SheetSource } from "./input.ts";
import { mountSheet } from "./mount.ts";

const box = (id: string): HTMLElement => document.getElementById(id)!;

export interface Page {
  readonly notices: Notices;
  /** The dock's content. If it is left out, the dock keeps what it has until `showDock`. */
  readonly dock?: VNode;
  readonly overIce?: VNode;
  readonly side?: VNode;
  /** Shown in place of the score and the menu. */
  readonly head?: VNode;
  /** Shown over everything but the dock. */
  readonly overSheet?: VNode;
  onMenu?(): void;
  onEnd?(end: number): void;
  /** Whether the screen may sleep, even while the match is not over. */
  idle?(): boolean;
}

let mounted: ReturnType<typeof mountSheet> | undefined;

function mount(): ReturnType<typeof mountSheet> {
  const { boxes, scene } = mountSheet(box("sheet"), onShow, { onHeard: startFeedback(onShow) });
  for (const [id, element] of Object.entries(boxes)) element.id = id;
  listenToKeys(onShow, (pages) => void scene.then((shown) => shown.page(pages)));
  return { boxes, scene };
}

/** Resolves once the sheet is drawn and has something on it. The network is then free for later needs. */
export async function sheetIsUp(): Promise<void> {
  await mounted!.scene.catch(() => {});
  await new Promise<void>((up) => {
    const stop = effect(() => void (onShow.view.value && queueMicrotask(() => (stop(), up()))));
  });
}

/** Fills the page with one sheet and its controls. */
export function showPage(source: SheetSource, page: Page): void {
  const { notices, overIce = <NoticeStack source={source} notices={notices} /> } = page;
  const { boxes, scene } = (mounted ??= mount());
  current.value = source;
  scene.catch(() => notices.warn(text.connection.noPicture, reload()));

  if (page.dock) showDock(page.dock);
  const head = page.head ?? <HudButtons source={source} box={boxes.hud} {...page} />;
  render([head, <Cheering source={source} />], boxes.hud);
  render(
    [
      overIce,
      <WhereButton source={source} />,
      <SpokenGuide source={source} />,
      <WordsLink source={source} />,
    ],
    boxes.ice,
  );
  render(page.overSheet, box("over"));
  render(<Side source={source} people={page.side} />, box("side"));
  keepAwake(() => (source.view.value?.state.phase ?? "over") !== "over" && !page.idle?.());
  holdUpdates(() => {
    const { picture, hindrance } = source.view.peek() ?? {};
    return (
      Boolean(picture?.sliding || picture?.suspense || picture?.delivering) ||
      hindrance === "sending"
    );
  });
  void sheetIsUp().then(keepGame);
  onLeave(() => {
    for (const id of ["hud", "ice", "over", "side"]) render(null, box(id));
    current.value = undefined;
  });
}

export function removeServedCard(): void {
  for (const part of document.querySelectorAll(".served, .served + nav")) part.remove();
}

export function showDock(dock: VNode): void {
  removeServedCard();
  render(dock, box("dock"));
  onLeave(() => render(null, box("dock")));
}

export const showFailure = (message: string, nextStep: NextStep): void =>
  showDock(
    <>
      <FailureCard message={message} nextStep={nextStep} />
      <TabBar text={text} place="play" />
    </>,
  );
