import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Numbers from 0 up to 1, the same ones for the same seed. */
export function seeded(seed: number): () => number {
  const generator = xoroshiro128plus(seed);
  // The first few of one seed are much like those of the next.
  for (let count = 0; count < 16; count++) generator.next();
  return () => uniformFloat64(generator);
}
