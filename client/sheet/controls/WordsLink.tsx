import type { VNode } from "preact";
import { text } from "../../strings/text.ts";
import { openHelp } from "../../ui/help/opening.tsx";
import { termsIn } from "../../ui/help/terms.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { SheetSource } from "../input.ts";

/** The words of the canvas are all in the page too, for screen readers. */
function wordsOnScreen(): string {
  const parts = document.querySelectorAll<HTMLElement>("#hud, #ice, #dock");
  const captions = [...document.querySelectorAll<HTMLElement>("#dock [data-caption]")];
  return [
    ...[...parts].map((part) => part.innerText),
    ...captions.map(({ dataset }) => dataset.caption),
  ].join("\n");
}

/**
 * Explains the words that are drawn or are on buttons, and so cannot be links. It also lies over the
 * status line.
 */
export function WordsLink({ source }: { source: SheetSource }): VNode | undefined {
  const view = source.view.value;
  if (!view || view.hidesHammer) return undefined;
  function explain(event: Event): void {
    event.preventDefault();
    const drawn = [
      ...view!.status(source.aim?.peek()),
      view!.picture.guardZone ? text.status.guardZone : "",
    ];
    const lines = [...wordsOnScreen().split("\n"), ...drawn];
    const terms = [...new Set(lines.flatMap(termsIn).map(({ term }) => term))];
    openHelp(terms.length > 0 ? terms : "rules");
  }
  return (
    <a class="words" href="#words" aria-label={text.help.words} onClick={explain}>
      <Icon name="help" />
    </a>
  );
}
