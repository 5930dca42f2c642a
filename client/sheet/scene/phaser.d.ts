/** Phaser has types only for its whole build. */
declare module "phaser/src/core/Game.js" {
  export { Game as default } from "phaser";
}
declare module "phaser/src/scene/Scene.js" {
  export { Scene as default } from "phaser";
}
declare module "phaser/src/const.js" {
  const constants: { readonly CANVAS: number };
  export default constants;
}
declare module "phaser/src/*";
