/** A browser makes no click of a tap while another finger is down. Here a button gets one all the same. */

/** A finger that moves further than this has not tapped, in pixels. */
const SLOP = 16;

export function hearSecondThumb(): void {
  /** The fingers that are down, where each came down, and whether another was down at the same time. */
  const fingers = new Map<number, { readonly from: Touch; accompanied: boolean }>();

  function down({ changedTouches, touches }: TouchEvent): void {
    for (const from of changedTouches) fingers.set(from.identifier, { from, accompanied: false });
    if (touches.length > 1) for (const finger of fingers.values()) finger.accompanied = true;
  }

  function up(event: TouchEvent): void {
    for (const { identifier, target, clientX, clientY } of event.changedTouches) {
      const finger = fingers.get(identifier);
      fingers.delete(identifier);
      const button = (target as Element).closest("button");
      if (!finger?.accompanied || !button || button.disabled || event.type !== "touchend") continue;
      if (Math.hypot(clientX - finger.from.clientX, clientY - finger.from.clientY) > SLOP) continue;
      // The default is prevented, so that no browser adds a click of its own.
      if (event.cancelable) event.preventDefault();
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
    }
  }

  addEventListener("touchstart", down, { capture: true, passive: true });
  for (const type of ["touchend", "touchcancel"] as const) addEventListener(type, up, true);
}
