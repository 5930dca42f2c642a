import type { Table } from "../input.ts";
import { CANVAS, Game } from "./engine.ts";
import { SheetScene, type Boxes } from "./SheetScene.ts";
import { COLOUR } from "./theme.ts";

/**
 * The canvas renderer suits a picture of thin lines and circles: the browser smooths them, where
 * WebGL would have them cut into triangles by script on every frame.
 */
export const startScene = (table: Table, boxes: Boxes): Game =>
  new Game({
    type: CANVAS,
    parent: boxes.stage,
    backgroundColor: COLOUR.night,
    scale: { expandParent: false },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    autoFocus: false,
    banner: false,
    scene: new SheetScene(table, boxes),
  });
