import type { VNode } from "preact";
import { TEAMS } from "../../../shared/curling/stones.ts";
import { THINKING } from "../../../shared/match/options.ts";
import { computerPlays } from "../../../shared/match/settings.ts";
import type { MatchView } from "../../../shared/protocol/match-view.ts";
import { text } from "../../strings/text.ts";
import { nameOf } from "../match-state.ts";

/** The seconds left at which a clock counts as low: a third of a short clock, or else ten. */
export const lowFrom = (clock?: number): number =>
  Math.min(10, Math.round((clock || Infinity) / 3));

/**
 * A ring that empties over `of` seconds, or else as thinking time runs out. Its number is drawn by CSS,
 * so that a tick does not wake the scene.
 */
export const Clock = ({ left, of }: { left: number; of: number | undefined }): VNode => (
  <div
    class={left <= lowFrom(of) ? "chip clock low" : "chip clock"}
    role="timer"
    aria-label={text.clock.left(left)}
    data-seconds={left}
    style={{ "--share": left / (of || THINKING.overtime) }}
  />
);

/** Each team's thinking time, except the computer's. */
export function ThinkingTime({
  left,
  state,
}: {
  left: readonly number[];
  state: MatchView;
}): VNode | undefined {
  const teams = TEAMS.filter((team) => !computerPlays(state.settings, team));
  if (left.length === 0 || state.phase === "over") return undefined;
  return (
    <div class="thinking">
      {teams.map((team) => {
        const [minutes, seconds] = [Math.floor(left[team - 1]! / 60), left[team - 1]! % 60];
        return (
          <i
            role="timer"
            aria-label={text.clock.thinkingLeft(nameOf(state, team), minutes, seconds)}
            data-team={team}
            data-on-turn={team === state.turnTeam}
            data-time={`${minutes}:${String(seconds).padStart(2, "0")}`}
          />
        );
      })}
    </div>
  );
}
