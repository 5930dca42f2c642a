import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { HUD, scoreColumns } from "../hud-layout.ts";
import type { Table } from "../model/table.ts";
import { headlineOf, spokenScoreOf, statusOf } from "../model/status.ts";
import { text } from "../strings.ts";
import { Icon } from "./parts.tsx";

interface Props {
  readonly game: Table;
  readonly box: HTMLElement;
  onMenu(): void;
  /** Is given the end that was tapped on the scoreboard. */
  onEnd?(end: number): void;
}

/** What the drawn HUD needs from the DOM: real buttons, and its words for screen readers. */
export function HudButtons({ game, box, onMenu, onEnd }: Props): VNode | null {
  const hudWidth = useWidth(box);
  const view = game.view.value;
  if (!view) return null;

  const { state, panel } = view;
  const { ends, left, width } = scoreColumns(hudWidth, state);
  const height = `${HUD.scoreHeight}px`;
  const reviewed = panel.kind === "review" ? panel.end : undefined;
  return (
    <>
      <p class="spoken">{spokenScoreOf(view)}</p>
      <p class="spoken" aria-live="polite">
        {[headlineOf(view), ...statusOf(view)].join(". ")}
      </p>
      {ends
        .filter((end) => end >= state.firstEnd && end <= state.scoreboard.length)
        .map((end) => (
          <button
            key={end}
            aria-label={text.hud.seeEnd(end)}
            aria-pressed={end === reviewed}
            style={{ left: `${left + (end - ends[0]!) * width}px`, width: `${width}px`, height }}
            onClick={() => onEnd?.(end)}
          />
        ))}
      <button
        aria-label={text.controls.menu}
        aria-expanded={panel.kind === "seats"}
        style={{ right: "0", width: `${HUD.menuWidth}px`, height }}
        onClick={onMenu}
      >
        <Icon name="menu" />
      </button>
    </>
  );
}

function useWidth(box: HTMLElement): number {
  const [width, setWidth] = useState(box.clientWidth);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(box.clientWidth));
    observer.observe(box);
    return () => observer.disconnect();
  }, [box]);
  return width;
}
