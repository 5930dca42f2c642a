import type { SheetSource } from "../input.ts";
import type { Boxes } from "./boxes.ts";
import { CANVAS, Game } from "./engine.ts";
import { type SheetOptions, SheetScene } from "./SheetScene.ts";
import { COLOUR } from "./theme.ts";

/**
 * The canvas renderer suits a picture of thin lines and circles: the browser smooths them, where
 * WebGL would have them cut into triangles by script on every frame.
 */
export function startScene(source: SheetSource, boxes: Boxes, options: SheetOptions): SheetScene {
  const scene = new SheetScene(source, boxes, options);
  void new Game({
    type: CANVAS,
    parent: boxes.stage,
    backgroundColor: COLOUR.night,
    // The scene sizes the canvas itself. Phaser would measure the page twice a second, forcing a layout.
    scale: { expandParent: false, resizeInterval: Infinity },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    autoFocus: false,
    banner: false,
    scene,
  });
  return scene;
}
