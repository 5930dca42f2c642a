import type { VNode } from "preact";
import type { Replay } from "../../common/replay/replay.ts";
import { shortNameOf } from "../../sheet/match-state.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";

/** Each team's chance of winning, stone by stone: red fills the chart from the top as it gets ahead. */
export function Chart({ replay }: { replay: Replay }): VNode {
  const { length, timeline, report } = replay;
  const { shot } = replay.cursor.value;
  const chances = report?.chances ?? [];
  const edge = chances.map((chance, index) => `${index},${chance}`).join(" ");
  const seams = timeline.moments.flatMap(({ before, after }, index) =>
    after.end > before.end ? [`M${index + 1} 0v1`] : [],
  );
  const chance = chances[shot];
  const ahead = shortNameOf(replay.view.value.state, chance! >= 0.5 ? 1 : 2);
  const favourite = chance !== undefined && text.replay.chance(ahead, Math.max(chance, 1 - chance));
  const graded = shot === replay.shotOnShow && report?.grades[shot - 1];
  const label = [
    text.replay.stone(replay.shotOnShow, length),
    graded && pageText.coach.grade(graded.grade),
    favourite,
  ]
    .filter(Boolean)
    .join(" · ");

  function seek({ buttons, clientX, currentTarget }: PointerEvent): void {
    const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    if (buttons > 0) replay.goTo(Math.round(((clientX - left) / width) * length));
  }

  return (
    <div class="chart">
      <p aria-hidden="true">{label}</p>
      <div class={report ? "plot rated" : "plot"} onPointerDown={seek} onPointerMove={seek}>
        <svg viewBox={`0 0 ${length || 1} 1`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,0 ${edge} ${length},0`} />
          <path class="seams" d={`${seams.join("")}M0 .5H${length}`} />
          <path class="now" d={`M${shot} 0v1`} />
        </svg>
        <input
          type="range"
          max={length}
          value={shot}
          aria-label={text.replay.chart}
          aria-valuetext={label}
          onInput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
