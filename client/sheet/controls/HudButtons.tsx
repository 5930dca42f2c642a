import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { headlineOf, spokenScoreOf, statusOf } from "../../match/status.ts";
import type { View } from "../../match/view.ts";
import { text } from "../../strings/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { HUD, scoreColumns } from "../hud-layout.ts";
import type { Table } from "../input.ts";
import { endResult, matchResult } from "../results.ts";

interface Props {
  readonly game: Table;
  readonly box: HTMLElement;
  onMenu(): void;
  /** Is given the end that was tapped on the scoreboard. */
  onEnd?(end: number): void;
}

/** What the drawn HUD needs from the DOM: real buttons, and its words for screen readers. */
export function HudButtons({ game, box, onMenu, onEnd }: Props): VNode | null {
  const { hudWidth, zoom } = useSize(box);
  const view = game.view.value;
  if (!view) return null;

  const { state, panel } = view;
  const { ends, left, width } = scoreColumns(hudWidth / zoom, state);
  const px = (length: number): string => `${length * zoom}px`;
  const height = px(HUD.scoreHeight);
  const reviewed = panel.kind === "review" ? panel.end : undefined;
  return (
    <>
      <p class="spoken">{spokenScoreOf(view)}</p>
      <p class="spoken" aria-live="polite">
        {[...resultOf(view), headlineOf(view), ...statusOf(view)]
          .join(". ")
          .replaceAll(/([.?!])\./g, "$1")}
      </p>
      {ends
        .filter((end) => end >= state.firstEnd && end <= state.scoreboard.length)
        .map((end) => (
          <button
            key={end}
            aria-label={text.hud.seeEnd(end)}
            aria-pressed={end === reviewed}
            style={{ left: px(left + (end - ends[0]!) * width), width: px(width), height }}
            onClick={() => onEnd?.(end)}
          />
        ))}
      <button
        aria-label={text.controls.menu}
        aria-expanded={panel.kind === "seats"}
        style={{ right: "0", width: px(HUD.menuWidth), height }}
        onClick={onMenu}
      >
        <Icon name="menu" />
      </button>
    </>
  );
}

/** The result of the end or the match whose card has just come up. */
function resultOf({ state, panel }: View): string[] {
  if (panel.kind === "final") return [matchResult(state).title];
  if (panel.kind !== "result") return [];
  const { title, body } = endResult(state, panel.end, state.lastEnd?.hammer);
  return [title, body];
}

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
