import type { VNode } from "preact";

const PIECES = 44;

/** For inside a `.win`. */
export const Confetti = (): VNode => (
  <>
    {Array.from({ length: PIECES }, (_, index) => (
      <i style={{ left: `${(index * 61.8) % 100}%`, "--after": `${(index * 137) % 1300}ms` }} />
    ))}
  </>
);
