import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Curl, turnByHand } from "../../../shared/curling/turns.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { NotedButton } from "../../../shared/ui/NotedButton.tsx";
import {
  DRAW_WEIGHTS,
  FEW_WEIGHTS,
  HIT_WEIGHTS,
  isGuardWeight,
  type Kind,
  kindOf,
  type Weight,
} from "../../../shared/weights.ts";
import { leftHanded } from "../../device/hand.ts";
import { text } from "../../strings/text.ts";
import { IconButton } from "../../ui/parts.tsx";
import { NUDGE, nudged } from "../aim.ts";
import type { SheetSource, SheetView } from "../input.ts";
import { nameTurn } from "../words/shot-words.ts";

/** How soon and how often a held arrow repeats, in ms. */
const REPEAT = { after: 400, every: 60 } as const;
const CURL_KEYS = ["ccw", "cw"] as const;

interface Props {
  readonly source: Required<Pick<SheetSource, "aim" | "adjustAim" | "throwStone">>;
  readonly view: SheetView;
  /** The text under Throw, while nothing hinders a throw. */
  readonly note?: string;
  /** Shown in place of the keys. With the class `keypad` it has their height. */
  readonly instead?: VNode;
  /** Shown to the left and the right of Throw, while `instead` replaces the keys. */
  readonly beside?: readonly (VNode | undefined)[];
  /** Shown above Guard, Draw and Hit. */
  readonly extra?: VNode | false;
}

export function ThrowControls({ source, view, note, instead, beside, extra }: Props): VNode {
  const { hindrance } = view;
  const chosen = source.aim.value;

  const weightButton = (weight: Weight): VNode => (
    <button
      key={weight}
      aria-pressed={chosen.weight === weight}
      disabled={!view.aiming}
      onClick={() => source.adjustAim((aim) => ({ ...aim, weight }))}
    >
      {text.controls.weight(weight)}
    </button>
  );

  const curlButton = (curl: Curl): VNode => (
    <IconButton
      key={curl}
      icon={curl}
      label={text.controls.curl[curl]}
      aria-description={view.fewWeights ? undefined : nameTurn(curl)}
      data-turn={view.fewWeights ? undefined : text.turns.short[turnByHand(curl, leftHanded.value)]}
      aria-pressed={chosen.curl === curl}
      disabled={!view.aiming}
      onClick={() => source.adjustAim((aim) => ({ ...aim, curl }))}
    />
  );

  const group = (name: "guards" | "draws" | "hits", weights: readonly Weight[]): VNode => (
    <div
      class={`row choices ${name}`}
      role="group"
      aria-label={text.controls[name]}
      data-caption={text.controls.captions[name]}
    >
      {weights.map(weightButton)}
    </div>
  );

  const keys = view.fewWeights ? (
    <div class="keypad few">
      <div class="row choices" role="group" aria-label={text.help.terms.weight[0]}>
        {(Object.keys(FEW_WEIGHTS) as Kind[]).map((kind) => (
          <button
            key={kind}
            aria-pressed={kindOf(chosen.weight) === kind}
            disabled={!view.aiming}
            onClick={() => source.adjustAim((aim) => ({ ...aim, weight: FEW_WEIGHTS[kind] }))}
          >
            {text.controls.kinds[kind]}
          </button>
        ))}
      </div>
      {extra}
    </div>
  ) : (
    <div class="keypad">
      {group("guards", DRAW_WEIGHTS.filter(isGuardWeight))}
      {group(
        "draws",
        DRAW_WEIGHTS.filter((weight) => !isGuardWeight(weight)),
      )}
      {group("hits", HIT_WEIGHTS)}
    </div>
  );
  const nudges = !instead && !view.fewWeights;

  // Throw keeps its place and nothing else takes it, so a late tap on a phrase cannot throw a stone.
  return (
    <>
      {instead ?? keys}
      <div class={instead ? "row delivery alone" : "row choices delivery"}>
        {instead ? beside?.[0] : CURL_KEYS.map(curlButton)}
        <NotedButton
          class={`throw ${seatOf(view.state.turnTeam)}`}
          notes={[
            hindrance ? text.controls[view.picture.suspense ? "measuring" : hindrance] : note,
          ]}
          data-steadying={view.aiming}
          disabled={!view.mayThrow}
          onClick={() => source.throwStone()}
        >
          {text.controls.throw}
        </NotedButton>
        {instead && beside?.[1]}
        {nudges && <NudgeButton source={source} view={view} side="left" />}
        {nudges && <NudgeButton source={source} view={view} side="right" />}
      </div>
    </>
  );
}

function NudgeButton({ source, view, side }: Props & { side: "left" | "right" }): VNode {
  const held = useRef<{ timer?: ReturnType<typeof setTimeout>; repeated?: boolean }>({}).current;
  const nudge = (): void =>
    source.adjustAim((aim) => nudged(iceOf(view.state), aim, side === "left" ? -NUDGE : NUDGE));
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
    <IconButton
      icon={side}
      label={text.controls[side]}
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
    />
  );
}
