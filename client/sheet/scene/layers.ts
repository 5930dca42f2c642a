import type * as Phaser from "phaser";

/** The drawing layers, lowest first. */
const DEPTHS = [
  "floor",
  "sheet",
  "crests",
  "zone",
  "pebble",
  "light",
  "trails",
  "aim",
  "stones",
  "handles",
  "marks",
  "words",
  "arena",
] as const;
type Depth = (typeof DEPTHS)[number];

export type Graphics = Phaser.GameObjects.Graphics;
export type Image = Phaser.GameObjects.Image;
type Drawable = Graphics | Image | Phaser.GameObjects.Text;

/**
 * The scene's two cameras. `ice` pans over the sheet in metres, with y negated because Phaser's
 * points down. `screen` stays put, and counts in CSS pixels.
 */
export class Layers {
  readonly ice: Phaser.Cameras.Scene2D.Camera;
  readonly screen: Phaser.Cameras.Scene2D.Camera;
  /** Canvas pixels per CSS pixel. */
  ratio = 1;

  constructor(readonly scene: Phaser.Scene) {
    this.ice = scene.cameras.main.setOrigin(0, 0);
    this.screen = scene.cameras.add().setOrigin(0, 0);
  }

  onIce<T extends Drawable>(object: T, depth: Depth): T {
    this.screen.ignore(object.setDepth(DEPTHS.indexOf(depth)));
    return object;
  }

  onScreen<T extends Drawable>(object: T, depth: Depth): T {
    this.ice.ignore(object.setDepth(DEPTHS.indexOf(depth)));
    return object;
  }

  /** Takes off the display list an object that is drawn only into a `Still`. */
  offstage<T extends Drawable>(object: T): T {
    object.removeFromDisplayList();
    return object;
  }

  /** Graphics that take the sheet's own coordinates. */
  sheetGraphics(depth: Depth): Graphics {
    return this.onIce(this.scene.add.graphics().setScale(1, -1), depth);
  }

  /** Has `paint` draw on the canvas itself in each frame, in CSS pixels. */
  easel(depth: Depth, paint: (context: CanvasRenderingContext2D) => void): void {
    const renderCanvas = (): void => paint(this.scene.game.context as CanvasRenderingContext2D);
    this.onScreen(Object.assign(this.scene.add.graphics(), { renderCanvas }), depth);
  }

  screenGraphics(): Graphics {
    return this.onScreen(this.scene.add.graphics(), "marks");
  }
}
