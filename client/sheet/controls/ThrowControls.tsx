import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Curl } from "../../../shared/curling/calls.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { DRAW_WEIGHTS, HIT_WEIGHTS, type Weight } from "../../../shared/weights.ts";
import { callerOf } from "../../match/people.ts";
import { me } from "../../match/snapshot.ts";
import { text } from "../../strings/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { NotedButton, type TableProps } from "../../ui/parts.tsx";
import { NUDGE, nudged } from "../aim.ts";

/** A held arrow repeats, in ms. */
const REPEAT = { after: 400, every: 60 } as const;

export function ThrowControls({ game, view }: TableProps): VNode {
  const { hindrance } = view;
  const caller = callerOf(view.state);
  const whoseCall =
    caller && text.team.whoseCall(caller.id === me(view.state)?.id ? undefined : caller.name);
  // Off turn the buttons show what the other team is lining up.
  const chosen = (hindrance !== undefined && view.state.aim) || game.aim.value;

  const weightButton = (weight: Weight): VNode => (
    <button
      key={weight}
      aria-pressed={chosen.weight === weight}
      disabled={!view.aiming}
      onClick={() => game.adjustAim((aim) => ({ ...aim, weight }))}
    >
      {text.controls.weight(weight)}
    </button>
  );

  const curlButton = (curl: Curl): VNode => (
    <button
      aria-label={text.controls.curl[curl]}
      aria-pressed={chosen.curl === curl}
      disabled={!view.aiming}
      onClick={() => game.adjustAim((aim) => ({ ...aim, curl }))}
    >
      <Icon name={curl} />
    </button>
  );

  return (
    <>
      <div class="row choices draws" role="group" aria-label={text.controls.draws}>
        {DRAW_WEIGHTS.map(weightButton)}
      </div>
      <div class="row choices hits" role="group" aria-label={text.controls.hits}>
        {HIT_WEIGHTS.map(weightButton)}
      </div>
      <div class="row choices delivery">
        {curlButton("ccw")}
        {curlButton("cw")}
        <NotedButton
          class={`throw ${seatOf(view.state.turnTeam)}`}
          notes={[hindrance ? text.controls[hindrance] : whoseCall]}
          data-steadying={view.aiming}
          disabled={!view.mayThrow}
          onClick={() => game.throwStone()}
        >
          {text.controls.throw}
        </NotedButton>
        <NudgeButton game={game} view={view} side="left" />
        <NudgeButton game={game} view={view} side="right" />
      </div>
    </>
  );
}

function NudgeButton({ game, view, side }: TableProps & { side: "left" | "right" }): VNode {
  const held = useRef<{ timer?: ReturnType<typeof setTimeout>; repeated?: boolean }>({}).current;
  const nudge = (): void =>
    game.adjustAim((aim) => nudged(iceOf(view.state), aim, side === "left" ? -NUDGE : NUDGE));
  const release = (): void => clearTimeout(held.timer);
  const repeatAfter = (wait: number): void => {
    held.timer = setTimeout(() => {
      held.repeated = true;
      nudge();
      repeatAfter(REPEAT.every);
    }, wait);
  };
  // A button that is disabled under the finger never hears it lift.
  useEffect(() => release, [view.aiming]);

  return (
    <button
      aria-label={text.controls[side]}
      disabled={!view.aiming}
      onPointerDown={() => {
        release();
        held.repeated = false;
        if (view.aiming) repeatAfter(REPEAT.after);
      }}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={() => {
        if (!held.repeated) nudge();
        held.repeated = false;
      }}
    >
      <Icon name={side} />
    </button>
  );
}
