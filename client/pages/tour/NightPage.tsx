import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { TUNING } from "../../../shared/tour/tuning.ts";
import { muted, visible } from "../../device/preferences.ts";
import { Synth } from "../../device/synth.ts";
import { pageText } from "../../strings/page-text.ts";
import { Rows, SoundRow } from "../../ui/Rows.tsx";
import { CurlerLine } from "./cards.tsx";
import type { RinkProps } from "./keeper.ts";
import { Below } from "./parts.tsx";
import { Foot } from "./RinkPage.tsx";

const words = pageText.tour.night;
/** One stone's run, in ms, as in `tour.css`. Its rumble starts this loud and dies away. */
const RUN = { ms: 14_000, rumble: 0.22, steps: 28 } as const;

function useRumble(on: boolean): void {
  const audible = on && visible.value && !muted.value;
  useEffect(() => {
    if (!audible) return undefined;
    const synth = new Synth();
    let step = 0;
    const timer = setInterval(() => {
      synth.wake();
      synth.rumble(RUN.rumble * (1 - (step++ % RUN.steps) / RUN.steps));
    }, RUN.ms / RUN.steps);
    return () => (clearInterval(timer), void synth.context.close());
  }, [audible]);
}

const Sheet = ({ on }: { on: boolean }): VNode => (
  <svg class="night-ice" data-on={on} viewBox="0 0 360 150" aria-hidden="true">
    {[52, 35, 17, 5].map((radius, at) => (
      <circle
        key={radius}
        cx="280"
        cy="75"
        r={radius}
        fill={["#27508f", "#16294a", "#7c3046", "#16294a"][at]}
      />
    ))}
    <path d="M0 75h360M280 0v150M110 0v150" stroke="#ffffff1f" stroke-width="1" />
    {["#e8353c", "#ffcb2e"].map((handle) => (
      <g key={handle}>
        <circle r="9" fill="#9aa6b8" />
        <circle r="5.5" fill={handle} />
        <path d="M-3 0h6" stroke="#0007" />
      </g>
    ))}
  </svg>
);

export function NightPage({ keeper, rink }: RinkProps): VNode {
  const { night } = rink.own!;
  const on = night !== undefined && !night.full;
  useRumble(on);
  const gainsOf = (id: string): string[] =>
    (night?.gains ?? [])
      .filter(({ curler }) => curler === id)
      .map(({ rating }) => `${pageText.tour.ratings[rating].name} +1`);
  return (
    <Below title={words.title} keeper={keeper}>
      <Sheet on={on} />
      <p role="status">
        {night
          ? `${words.soFar(night.minutes, night.full)} ${words.gained(night.gains.length)}`
          : words.about(TUNING.night.chance, TUNING.night.minutesInDay / 60)}
      </p>
      {rink.curlers.map(
        (curler) =>
          gainsOf(curler.id).length > 0 && (
            <CurlerLine
              key={curler.id}
              curler={curler}
              wearing={rink}
              note={gainsOf(curler.id).join(" · ")}
            />
          ),
      )}
      <Rows>
        <SoundRow />
      </Rows>
      <Foot>
        {night && <p>{words.maySleep}</p>}
        <button class="primary" onClick={() => keeper.change("night", { on: !night })}>
          {night ? words.stop : words.start}
        </button>
      </Foot>
    </Below>
  );
}
