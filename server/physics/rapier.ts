/** Rapier, loaded and ready. */
import * as RAPIER from "@dimforge/rapier2d-compat";

await RAPIER.init();

// Rapier times itself for a profiler that nobody reads, 36 times a step, which is a fifth of its
// work. It keeps the first `performance` that it finds, so it is shown one that costs nothing.
const real = Object.getOwnPropertyDescriptor(globalThis, "performance")!;
Object.defineProperty(globalThis, "performance", { value: { now: () => 0 }, configurable: true });
const world = new RAPIER.World({ x: 0, y: 0 });
world.step();
world.free();
Object.defineProperty(globalThis, "performance", real);

export { RAPIER };
