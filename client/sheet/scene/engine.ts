/** The parts of Phaser that the game uses. Its loader, tweens and WebGL renderer stay off the phone. */
import "phaser/src/cameras/2d/CameraManager.js";
import "phaser/src/events/EventEmitter.js";
import "phaser/src/gameobjects/DisplayList.js";
import "phaser/src/gameobjects/GameObjectCreator.js";
import "phaser/src/gameobjects/graphics/GraphicsFactory.js";
import "phaser/src/gameobjects/image/ImageFactory.js";
import "phaser/src/gameobjects/text/TextFactory.js";
import "phaser/src/gameobjects/UpdateList.js";
import "phaser/src/scene/ScenePlugin.js";
import constants from "phaser/src/const.js";

export { default as Game } from "phaser/src/core/Game.js";
export { default as Scene } from "phaser/src/scene/Scene.js";
export const { CANVAS } = constants;
