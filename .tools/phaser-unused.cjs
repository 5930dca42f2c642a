// Phaser makes or names these whatever a game does. `vite.config.ts` lists those that this one never uses.
module.exports = function Unused() {};
