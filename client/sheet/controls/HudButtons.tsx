import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { text } from "../../strings/text.ts";
import { IconButton } from "../../ui/parts.tsx";
import { HUD, scoreColumns } from "../hud/layout.ts";
import type { SheetSource, SheetView } from "../input.ts";
import { spokenScoreOf } from "../words/status.ts";

interface Props {
  readonly source: SheetSource;
  readonly box: HTMLElement;
  onMenu?(): void;
  /** Called with the end that was tapped on the scoreboard. */
  onEnd?(end: number): void;
}

/** What the drawn HUD needs from the DOM: real buttons, and its words for screen readers. */
export function HudButtons({ source, box, onMenu, onEnd }: Props): VNode | null {
  const { hudWidth, zoom } = useSize(box);
  const view = source.view.value;
  if (!view) return null;

  const { news = [] } = view;
  return (
    <>
      <p class="spoken">{spokenScoreOf(view)}</p>
      <p class="spoken" aria-live="polite">
        {[...news, view.headline, ...view.status()].join(". ").replaceAll(/([.?!])\./g, "$1")}
      </p>
      {zoom > 0 && buttons(view)}
    </>
  );

  function buttons({ state, reviewedEnd, menuOpen = false }: SheetView): VNode {
    const { ends, left, width } = scoreColumns(hudWidth / zoom, state);
    const px = (length: number): string => `${length * zoom}px`;
    const height = px(HUD.scoreHeight);
    return (
      <>
        {ends
          .filter((end) => end >= state.firstEnd && end <= state.scoreboard.length)
          .map((end) => (
            <button
              key={end}
              aria-label={text.hud.seeEnd(end)}
              aria-pressed={end === reviewedEnd}
              style={{ left: px(left + (end - ends[0]!) * width), width: px(width), height }}
              onClick={() => onEnd?.(end)}
            />
          ))}
        <IconButton
          icon="menu"
          label={text.controls.menu}
          aria-expanded={menuOpen}
          style={{ right: "0", width: px(HUD.menuWidth), height }}
          onClick={onMenu}
        />
      </>
    );
  }
}

/** `zoom` is 0 while the HUD has made way for a card. */
function useSize(box: HTMLElement): { hudWidth: number; zoom: number } {
  const measure = () => ({ hudWidth: box.clientWidth, zoom: box.clientHeight / HUD.height });
  const [size, setSize] = useState(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setSize(measure()));
    observer.observe(box);
    return () => observer.disconnect();
  }, [box]);
  return size;
}
