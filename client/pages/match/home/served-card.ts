/** The card that came with the page stays until the room has answered, and a tap on it then counts. */
import { onLeave, pageEffect, thisPage } from "../../../device/page-life.ts";
import { removeServedCard } from "../../../sheet/page.tsx";
import type { MatchController } from "../controller.ts";
import { playNow } from "./play-now.ts";

/** After this long, in ms, it is better to say that the page is still connecting. */
const PATIENCE = 6000;

const choiceOf = (button: Element | null): string | null | undefined =>
  button?.getAttribute("data-choice");

const liveButton = (choice: string | null | undefined): HTMLElement | null =>
  document.querySelector(`#dock .card [data-choice="${choice}"]:enabled`);

/** `showDock` puts the live card in place of the served one. */
export function takeOver(game: MatchController, showDock: () => void): void {
  const served = document.querySelector(".served");
  if (!served) return showDock();

  const wanted = thisPage();

  function swap(): void {
    clearTimeout(timer);
    if (!served!.isConnected) return;
    const focused = choiceOf(document.activeElement);
    showDock();
    // It is the same card, so it does not rise again.
    for (const rising of document.querySelector("#dock .card")?.getAnimations() ?? [])
      rising.finish();
    liveButton(focused)?.focus();
  }
  const timer = setTimeout(swap, PATIENCE);
  onLeave(() => (clearTimeout(timer), removeServedCard()));

  // Play now needs no answer from the room.
  const play = served.querySelector(".play-now");
  play?.addEventListener("click", () => void playNow(game));
  if (play?.matches(".tapped")) void playNow(game);

  let done = false;
  pageEffect(() => {
    const { problem, unreachable } = game.connection;
    const answered = game.view.value;
    // After a refusal, the tap would come too late to be wanted.
    if (done || !(answered || problem.value || unreachable?.value)) return;
    done = true;
    // By then the controller has followed the first patch.
    setTimeout(() => {
      if (!wanted()) return;
      const tapped = choiceOf(served.querySelector(".tapped:not(.play-now)"));
      swap();
      // `detail` stops the click passing for a key press, which would hold the next button for a moment.
      const tap = new MouseEvent("click", { bubbles: true, detail: 1 });
      if (answered) liveButton(tapped)?.dispatchEvent(tap);
    });
  });
}
