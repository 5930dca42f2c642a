import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Unbroken } from "../../ui/parts.tsx";

/** The sizes to try, as shares of the whole. A word is broken only if none of the first holds it. */
const TRIES = [
  ...[1, 0.92, 0.84, 0.77, 0.7].map((size) => ({ size, overflowWrap: "normal" })),
  ...[1, 0.92, 0.84, 0.77, 0.7, 0.64, 0.58, 0.52].map((size) => ({
    size,
    overflowWrap: "anywhere",
  })),
];

function fit(box: HTMLElement): void {
  const words = box.firstElementChild as HTMLElement;
  for (const { size, overflowWrap } of TRIES) {
    Object.assign(words.style, { fontSize: `${size}em`, overflowWrap });
    if (words.scrollWidth <= box.clientWidth && words.offsetHeight <= box.offsetHeight) return;
  }
}

/** Text that is set smaller until it is whole in its box, whose height is the style sheet's `--room`. */
export function Fitted({ words = "" }: { words?: string }): VNode {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const shown = box.current!;
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (width !== shown.clientWidth) requestAnimationFrame(() => fit(shown));
      width = shown.clientWidth;
    });
    observer.observe(shown);
    fit(shown);
    return () => observer.disconnect();
  }, [words]);
  return (
    <span ref={box} class="fitted">
      <span>
        <Unbroken words={words} />
      </span>
    </span>
  );
}
