import { createPortal, type HTMLAttributes, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BACK_LINE_Y, HOG_Y, type Point, RINGS } from "../../../shared/curling/sheet.ts";
import { otherTeam, sameStone, type Team } from "../../../shared/curling/stones.ts";
import type { Side } from "../../../shared/ice/sweeping.ts";
import { progress } from "../../../shared/math.ts";
import { text } from "../../strings/text.ts";
import { type Advice, adviceOn, bandOf, goalOf, hasStruck } from "../band.ts";
import type { SheetSource, SheetView } from "../input.ts";
import { inArena } from "../view-choice.ts";
import { Rubbing } from "./rubbing.ts";

const words = text.sweeping;
const LOOK_MS = 50;
/** The y at each end of the gauge, and the least length of the gauge that a band fills at an end. */
const GAUGE = { from: HOG_Y, to: BACK_LINE_Y + 1.2, least: 0.35 } as const;

const along = (y: number): string => `${(100 * progress(GAUGE.from, GAUGE.to, y)).toFixed(1)}%`;
const spanning = (from: number, to: number) => ({
  left: along(from),
  right: `${(100 - parseFloat(along(to))).toFixed(1)}%`,
});

interface Props {
  readonly source: Required<Pick<SheetSource, "sweep" | "sweptNow" | "stonesNow">>;
  readonly view: SheetView;
}

/**
 * Takes the place of the keys while the stone can be swept: rub it, or hold Space.
 * In the arena the ice can be rubbed too. The side to which the stone curls adds to that, as does Shift.
 */
export function SweepPad({ source, view }: Props): VNode {
  const shot = view.picture.sliding!;
  const [rubbing] = useState(() => new Rubbing());
  /** `latched` is for players whose input device cannot hold a press. */
  const hand = useRef<{
    fingers: Map<number, Point>;
    key?: boolean;
    latched?: boolean;
    forCurl?: boolean;
  }>({
    fingers: new Map(),
  }).current;
  const [pad, breath, band] = [
    useRef<HTMLButtonElement>(null),
    useRef<HTMLElement>(null),
    useRef<HTMLElement>(null),
  ];
  const styles = useRef<Record<string, string>>({}).current;
  const boxes = useRef<Record<string, DOMRect>>({}).current;
  const [advice, setAdvice] = useState<Advice | "rolling">();
  const [side, setSide] = useState<Side>("straight");
  /** The team whose stone is being swept, once the brush has moved to a struck stone or the other team's. */
  const [following, setFollowing] = useState<Team>();
  const sided = !view.fewWeights && view.sweeps === "own";
  const curlsRight = shot.call.curl === "cw";
  const [lay] = useState(view.picture.stones);
  const goal = goalOf(view.state, shot);

  /** Sets a style only if it differs, since setting the same value costs just as much. */
  function restyle(element: HTMLElement, name: string, value: string): void {
    if (styles[name] !== value) element.style.setProperty(name, (styles[name] = value));
  }

  function look(): void {
    const effort = hand.key || hand.latched ? 1 : rubbing.effort(performance.now());
    const forCurl = sided && (hand.fingers.size > 0 ? rubbing.isAcross : hand.forCurl);
    source.sweep(effort, forCurl ? "curl" : "straight");
    setSide(forCurl ? "curl" : "straight");
    const swept = source.sweptNow();
    const stones = source.stonesNow();
    const now = bandOf(shot, stones, swept?.stopsAt);
    // A draw that will run off the gauge shows at its far end.
    const beyond = goal !== undefined && swept?.stopsAt !== undefined ? GAUGE.least : 0;
    const from = Math.min(now?.from ?? Infinity, GAUGE.to - beyond);
    const { left, right } = spanning(from, now?.to ?? GAUGE.to);
    const breathLeft = swept?.brushes.find(({ own }) => own)?.breath ?? 1;
    restyle(pad.current!, "--effort", effort.toFixed(1));
    restyle(breath.current!, "scale", `${breathLeft.toFixed(2)} 1`);
    restyle(band.current!, "left", left);
    restyle(band.current!, "right", right);
    const target = swept?.ownStone;
    if (target)
      setFollowing(view.sweeps === "own" && sameStone(target, shot) ? undefined : target.team);
    if (hasStruck(shot, lay, stones)) setAdvice(target && "rolling");
    else if (swept?.stopsAt !== undefined) setAdvice(adviceOn(shot, goal, now));
  }

  // A layout effect ends with the pad itself, so that no look comes after it has gone.
  useLayoutEffect(() => {
    const done = new AbortController();
    function press(event: KeyboardEvent): void {
      const onAnother =
        event.target instanceof HTMLButtonElement &&
        event.target !== pad.current &&
        !event.target.disabled;
      if (event.key === "Shift") hand.forCurl = event.shiftKey;
      if (event.key !== " " || (onAnother && !hand.key)) return;
      event.preventDefault();
      hand.key = event.type === "keydown";
      hand.forCurl = event.shiftKey;
      look();
    }
    addEventListener("keydown", press, done);
    addEventListener("keyup", press, done);
    addEventListener("blur", () => (hand.key = false), done);
    const timer = setInterval(look, LOOK_MS);
    return () => {
      done.abort();
      clearInterval(timer);
      source.sweep(0);
    };
  }, []);

  function lift({ pointerId }: PointerEvent): void {
    hand.fingers.delete(pointerId);
    if (hand.fingers.size === 0) rubbing.stop();
  }

  const rubbed: Omit<HTMLAttributes<HTMLElement>, "ref" | "role"> = {
    onPointerDown({ currentTarget, pointerId, x, y }) {
      currentTarget.setPointerCapture(pointerId);
      hand.fingers.set(pointerId, { x, y });
    },
    onPointerMove({ currentTarget, pointerId, x, y, buttons }) {
      // A thumb may be on the glass already as the pad appears.
      if (buttons === 0) return;
      const last = hand.fingers.get(pointerId) ?? { x, y };
      hand.fingers.set(pointerId, { x, y });
      const { left, right } = (boxes[currentTarget.className] ??=
        currentTarget.getBoundingClientRect());
      const across = curlsRight ? progress(left, right, x) : progress(right, left, x);
      rubbing.move(Math.hypot(x - last.x, y - last.y), performance.now(), across);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onContextMenu: (event) => event.preventDefault(),
  };

  const onIce = inArena(view);
  const told = advice === "wide" && !sided ? "onLine" : advice;
  const ownTeam = view.sweeps === "own" ? shot.team : otherTeam(shot.team);
  const said = following
    ? words[following === ownTeam ? "struck" : "theirs"]
    : view.sweeps === "theirs"
      ? words.ready
      : told && (told === "rolling" ? words.rolling : words.advice[told]);
  return (
    <div class={`keypad sweeping${onIce && view.sweeps === "own" ? " on-ice" : ""}`}>
      {onIce && createPortal(<div class="rubbed" {...rubbed} />, document.getElementById("arena")!)}
      <button
        ref={pad}
        class="sweep-pad"
        aria-label={words.pad}
        aria-description={sided ? `${words.byKey} ${words.curlByKey}` : words.byKey}
        {...rubbed}
        onClick={({ detail }) => detail === 0 && (hand.latched = !hand.latched)}
      >
        <span class={curlsRight ? "pad-sides" : "pad-sides mirrored"} data-side={side}>
          {sided && <i data-word={words.sides.straight} />}
          <b data-thumb={onIce ? words.rubIce : words.rub} data-key={words.hold} />
          {sided && <i data-word={words.sides.curl} />}
        </span>
        <i class="gauge">
          <i class="rings" style={spanning(-RINGS.twelve, RINGS.twelve)} />
          <i ref={band} class="band" />
          {goal !== undefined && view.sweeps === "own" && (
            <i class="goal" style={{ left: along(goal) }} />
          )}
        </i>
        <i class="breath" data-caption={words.breath}>
          <i ref={breath} />
        </i>
      </button>
      {sided && (
        <button
          class="spoken"
          tabIndex={-1}
          aria-pressed={side === "curl"}
          onClick={() => (hand.forCurl = !hand.forCurl)}
        >
          {words.forCurl}
        </button>
      )}
      <p role="status" data-advice={view.sweeps === "own" && !following ? told : undefined}>
        {said}
      </p>
    </div>
  );
}
