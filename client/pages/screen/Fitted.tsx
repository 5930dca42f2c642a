import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Unbroken } from "../../ui/help/Prose.tsx";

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
  const fitted = useRef("");
  function keepFitted(): void {
    const now =
      box.current &&
      `${box.current.clientWidth} ${document.fonts.status} ${box.current.textContent}`;
    if (now && now !== fitted.current) fit(box.current!);
    fitted.current = now ?? "";
  }
  // A new layout is fitted before it is seen. Only a window's new size waits for a frame.
  useLayoutEffect(keepFitted);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => requestAnimationFrame(keepFitted));
    observer.observe(box.current!);
    void document.fonts.ready.then(keepFitted);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={box} class="fitted">
      <span>
        <Unbroken words={words} />
      </span>
    </span>
  );
}
