import type { SheetSource } from "./input.ts";
import { type Boxes, BOXES } from "./scene/boxes.ts";
import type { SheetOptions, SheetScene } from "./scene/SheetScene.ts";

/** Draws a sheet and its HUD in `element`, which needs a size of its own. A page can have several. */
export function mountSheet(
  element: HTMLElement,
  source: SheetSource,
  options: SheetOptions = {},
): { boxes: Boxes; scene: Promise<SheetScene> } {
  const box = (className: string): HTMLElement =>
    element.appendChild(Object.assign(document.createElement("div"), { className }));
  const boxes = Object.fromEntries(BOXES.map((name) => [name, box(name)])) as Boxes;
  boxes.stage.setAttribute("aria-hidden", "true");
  element.classList.add("sheet");
  // Phaser is most of the download, so the first card does not wait for it.
  const scene = import("./scene/start.ts").then(({ startScene }) =>
    startScene(source, boxes, options),
  );
  return { boxes, scene };
}
