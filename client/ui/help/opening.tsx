/** Help lies over the foot of any page, and is fetched when it is first wanted. */
import { render } from "preact";
import type { Term } from "../../../shared/curling/terms.ts";
import { onLeave, thisPage } from "../../device/page-life.ts";

/** How to play, or some words. */
export type Topic = "rules" | readonly Term[];

const box = (): HTMLElement => document.getElementById("help")!;

export function openHelp(topic: Topic): void {
  const [opener, wanted] = [document.activeElement as HTMLElement | null, thisPage()];
  function close(): void {
    render(null, box());
    opener?.focus();
  }
  import("./HelpPanel.tsx").then(
    ({ HelpPanel }) => {
      if (!wanted()) return;
      render(<HelpPanel key={String(topic)} first={topic} onClose={close} />, box());
      onLeave(() => render(null, box()));
    },
    // With no network and no kept copy, there is nothing to show.
    () => {},
  );
}
