import type * as Phaser from "phaser";
import type { Image, Layers } from "./layers.ts";
import type { Rect } from "./rects.ts";

/** A part of the screen that seldom changes. It is painted only on a change, and is one image in each frame. */
export class Still {
  private readonly texture: Phaser.Textures.DynamicTexture;
  private readonly image: Image;

  constructor(
    private readonly layers: Layers,
    key: string,
  ) {
    const { textures, add } = layers.scene;
    this.texture = textures.addDynamicTexture(key, 2, 2)!;
    this.image = layers.onScreen(add.image(0, 0, key).setOrigin(0, 0), "sheet");
  }

  /** Hides the image until it is next painted. */
  hide(): void {
    this.image.setVisible(false);
  }

  /** `objects` are `offstage`, and placed as if on the screen. */
  paint(box: Rect, objects: readonly Phaser.GameObjects.GameObject[]): void {
    const { texture, image } = this;
    const { ratio } = this.layers;
    // Whole canvas pixels keep it sharp.
    const [x, y] = [Math.round(box.x * ratio) / ratio, Math.round(box.y * ratio) / ratio];
    texture.setSize(Math.ceil(box.width * ratio), Math.ceil(box.height * ratio));
    texture.camera.setOrigin(0, 0).setZoom(ratio).setScroll(x, y);
    texture.clear().draw(objects);
    image
      .setTexture(texture.key)
      .setPosition(x, y)
      .setScale(1 / ratio)
      .setVisible(true);
  }
}
