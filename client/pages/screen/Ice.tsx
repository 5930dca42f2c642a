import { computed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reloadSoon } from "../../device/updates.ts";
import type { SheetSource } from "../../sheet/input.ts";
import { mountSheet } from "../../sheet/mount.ts";

interface Props {
  readonly source: SheetSource | undefined;
  readonly televised?: boolean;
}

/** A sheet with no HUD. A scene cannot be taken down, so it is kept, and shows one source after another. */
export function Ice({ source, televised }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const shown = useSignal(source);
  useLayoutEffect(() => void (shown.value = source), [source]);
  useLayoutEffect(() => {
    mountSheet(
      element.current!,
      {
        view: computed(() => shown.value?.view.value),
        stonesNow: () => shown.peek()?.stonesNow() ?? [],
        sweptNow: () => shown.peek()?.sweptNow?.(),
      },
      { televised },
    ).scene.catch(reloadSoon);
  }, []);
  return <div ref={element} />;
}
