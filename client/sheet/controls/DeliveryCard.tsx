import { createPortal, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Miss } from "../../../shared/curling/calls.ts";
import type { Point } from "../../../shared/curling/sheet.ts";
import { callOn } from "../../../shared/ice/conditions.ts";
import { iceOf } from "../../../shared/match/settings.ts";
import { seatOf } from "../../../shared/protocol/room.ts";
import { text } from "../../strings/text.ts";
import { Unbroken } from "../../ui/help/Prose.tsx";
import { useClosing } from "../../ui/parts.tsx";
import { aimedOn } from "../aim.ts";
import { chime } from "../feedback.ts";
import type { SheetSource, SheetView } from "../input.ts";
import { inArena, wantsArena } from "../view-choice.ts";
import { describeMiss } from "../words/shot-words.ts";
import { LANE_ON_ICE, type Push, push } from "./lane.ts";
import { type CalledOff, NEEDLE, readKey, readThumb, STROKE_MS } from "./stroke.ts";

const words = text.hand;
const KEYS = [" ", "Enter"];
/** The distance from the stone to the mark, as a share of the height by which a stroke is measured. */
const TO_MARK = 0.6;
/** Three beats lead up to the mark, which is the fourth. */
const BEATS = [0, 1, 2, 3].map((beat) => (beat * STROKE_MS.mark) / 3);

interface Props {
  readonly source: Required<Pick<SheetSource, "aim" | "release" | "callOff">>;
  readonly view: SheetView;
}

type Origin = Point & { readonly pointerId: number };

interface Stroke {
  readonly since: number;
  /** Where the thumb came down, on the page. A key has no such place. */
  readonly origin?: Origin;
  readonly trace: Point[];
  readonly timers: ReturnType<typeof setTimeout>[];
}

/** Tells the arena of the stroke, if the lane lies on the arena's ice. */
const show = (state: Push): void => void (push.value &&= state);

/** The lane in which a stone is let go by hand. In the arena it lies over the ice. */
export function DeliveryCard({ source, view }: Props): VNode {
  const lane = useRef<HTMLButtonElement>(null);
  const glider = useRef<HTMLElement>(null);
  const needle = useRef<HTMLElement>(null);
  const line = useRef<SVGPolylineElement>(null);
  const stroke = useRef<Stroke | undefined>(undefined);
  const [openedAt] = useState(() => performance.now());
  const [result, setResult] = useState<Miss | CalledOff>();
  // The lane does not move under a thumb when the arena's code comes.
  const onIce = useMemo(() => inArena(view), [wantsArena(view)]);
  useLayoutEffect(() => {
    push.value = onIce ? {} : undefined;
    return () => void (push.value = undefined);
  }, [onIce]);
  const sending = view.hindrance === "sending";
  const call = callOn(iceOf(view.state), aimedOn(iceOf(view.state), source.aim.value));
  useClosing(() => source.callOff());
  /** The press that called a stroke off, which must do nothing else. */
  const spoiler = useRef<PointerEvent | undefined>(undefined);
  useLayoutEffect(() => {
    const done = new AbortController();
    function hearPress(event: PointerEvent): void {
      spoiler.current = stroke.current && event;
      if (stroke.current) end("off");
    }
    addEventListener("pointerdown", hearPress, { capture: true, signal: done.signal });
    return () => {
      done.abort();
      stroke.current?.timers.forEach(clearTimeout);
    };
  }, []);

  /** The needle is for keys alone, and keeps its phase however often it is stopped. */
  function sway(): Animation | undefined {
    for (const each of needle.current!.getAnimations()) each.cancel();
    if (!lane.current!.matches(":focus-visible")) return undefined;
    const translate = Array.from(
      { length: 25 },
      (_, at) => `${40 * Math.sin((at * Math.PI) / 12)}cqw`,
    );
    const timing = { duration: NEEDLE.period, iterations: Infinity };
    return Object.assign(needle.current!.animate({ translate }, timing), { startTime: openedAt });
  }

  function begin(since: number, origin?: Origin): void {
    if (sending) return;
    // A second key calls the stroke off.
    if (stroke.current) return end("off");
    const timers = BEATS.map((ms) =>
      setTimeout(() => chime(ms < STROKE_MS.mark ? "beat" : "mark"), ms),
    );
    timers.push(setTimeout(() => end("late"), STROKE_MS.latest));
    stroke.current = { since, origin, trace: [{ x: 0, y: 0 }], timers };
    for (const each of glider.current!.getAnimations()) each.cancel();
    const travel = `0 calc(var(--to-mark) * ${-STROKE_MS.latest / STROKE_MS.mark})`;
    glider.current!.animate({ translate: ["0 0", travel] }, STROKE_MS.latest).startTime = since;
    show({ since });
    if (!origin) sway()?.pause();
    line.current!.setAttribute("points", "");
    setResult(undefined);
  }

  function follow({ clientX, clientY, pointerId }: PointerEvent): void {
    const { origin, trace } = stroke.current ?? {};
    if (origin?.pointerId !== pointerId) return;
    const box = lane.current!.getBoundingClientRect();
    const height = onIce ? (box.height * LANE_ON_ICE.toMark) / TO_MARK : box.height;
    trace!.push({ x: (clientX - origin.x) / height, y: (origin.y - clientY) / height });
    const drawn = line.current!.getAttribute("points");
    line.current!.setAttribute("points", `${drawn} ${clientX - box.x},${clientY - box.y}`);
  }

  function end(how: Miss | CalledOff): void {
    stroke.current!.timers.forEach(clearTimeout);
    show(typeof how === "string" ? {} : { since: stroke.current!.since, letGo: performance.now() });
    stroke.current = undefined;
    setResult(how);
    const [glide] = glider.current!.getAnimations();
    if (typeof how === "string") {
      glide?.cancel();
      sway();
    } else {
      glide?.pause();
      source.release(how);
    }
  }

  const said =
    typeof result === "string" ? words.calledOff[result] : describeMiss({ call, miss: result })[0];
  const [left, right] =
    call.curl === "cw" ? [words.wide, words.narrow] : [words.narrow, words.wide];
  const laneButton = (
    <button
      ref={lane}
      class="lane"
      style={onIce ? { "--from-top": LANE_ON_ICE.start, "--share": LANE_ON_ICE.toMark } : undefined}
      aria-label={words.lane}
      aria-description={words.byKey}
      onPointerDown={(event) => {
        if (event.button !== 0 || event === spoiler.current) return;
        lane.current!.setPointerCapture(event.pointerId);
        begin(event.timeStamp, {
          x: event.clientX,
          y: event.clientY,
          pointerId: event.pointerId,
        });
      }}
      onFocus={sway}
      onPointerMove={follow}
      onPointerUp={(event) => {
        if (stroke.current?.origin?.pointerId !== event.pointerId) return;
        follow(event);
        end(readThumb(stroke.current.trace, event.timeStamp - stroke.current.since));
      }}
      onPointerCancel={() => stroke.current && end("off")}
      onBlur={() => stroke.current && !stroke.current.origin && end("off")}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={(event) => {
        if (!KEYS.includes(event.key)) return;
        event.preventDefault();
        if (!event.repeat) begin(event.timeStamp);
      }}
      onKeyUp={({ key, timeStamp }) => {
        const since = stroke.current?.origin ? undefined : stroke.current?.since;
        if (since !== undefined && KEYS.includes(key))
          end(readKey(since - openedAt, timeStamp - since));
      }}
    >
      <i class="mark" data-over={words.heavy} data-under={words.light} />
      <i class="edges" data-left={left} data-right={right} />
      <i ref={needle} class="needle" />
      <svg aria-hidden="true">
        <polyline ref={line} />
      </svg>
      <i ref={glider} class="glider">
        <i class={seatOf(view.state.turnTeam)} />
      </i>
    </button>
  );
  return (
    <section class={`card by-hand${onIce ? " on-ice" : ""}`} aria-label={words.title}>
      {onIce ? createPortal(laneButton, document.getElementById("arena")!) : laneButton}
      <p role="status" class={said ? "said" : undefined}>
        {said ? (
          <Unbroken words={said} />
        ) : (
          <>
            <span class="by-thumb">{words.byThumb}</span>
            <span class="by-key">{words.byKey}</span>
          </>
        )}
      </p>
      <div class="row small">
        <button
          disabled={sending}
          onClick={({ detail }) => (detail === 0 || !spoiler.current) && source.release()}
        >
          {words.forMe}
        </button>
        <button disabled={sending} onClick={() => source.callOff()}>
          {words.back}
        </button>
      </div>
    </section>
  );
}
