import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Level } from "../../../../../shared/match/options.ts";

/** The portrait's side, in pixels. It is enough for the densest screen. */
const SIDE = 144;

/** The skip of one of the computer's levels. It is blank until the arena's code has come. */
export function Portrait({ level }: { level: Level }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    import("../../../../sheet/arena/curlers/portrait.ts").then(
      ({ paintLevel }) =>
        canvas.current && paintLevel(canvas.current.getContext("2d")!, level, SIDE),
      () => {},
    );
  }, [level]);
  return (
    <canvas
      ref={canvas}
      key={level}
      class="portrait"
      width={SIDE}
      height={SIDE}
      aria-hidden="true"
    />
  );
}
