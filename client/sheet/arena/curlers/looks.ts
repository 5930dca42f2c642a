/** What tells one curler from another. A seed gives one of millions. */
import { pick, seeded } from "../../../../shared/random.ts";

/** Each is the colour in the light, and in the shade. */
export const SKINS = [
  ["#fbd9bf", "#e5ad8e"],
  ["#f1c29b", "#d69a72"],
  ["#dba273", "#b97c52"],
  ["#b97a4d", "#955a35"],
  ["#8c5635", "#6b3d24"],
  ["#70452d", "#52301e"],
] as const;
export const HAIRS = ["#201a1c", "#3d281b", "#6b4226", "#b5511f", "#e0b356", "#cfd3da"] as const;
export const WOOLS = ["#d9dfeb", "#23304a", "#2f9e68", "#3b82e0", "#8b5cd6", "#f08a3c"] as const;

const CUTS = [
  "short",
  "short",
  "curly",
  "bob",
  "long",
  "ponytail",
  "ponytail",
  "braids",
  "bald",
] as const;
const HATS = ["none", "none", "toque", "toque", "tam", "cap", "band"] as const;
const BEARDS = ["none", "none", "beard", "moustache"] as const;
const EYES = ["round", "narrow", "lashes"] as const;
const SMILES = ["slight", "broad", "wry"] as const;
const BUILDS = [0.92, 1, 1.1] as const;

export interface Look {
  readonly skin: (typeof SKINS)[number];
  readonly hair: string;
  readonly cut: (typeof CUTS)[number];
  readonly hat: (typeof HATS)[number];
  readonly wool: string;
  readonly beard: (typeof BEARDS)[number];
  readonly glasses: boolean;
  readonly eyes: (typeof EYES)[number];
  readonly smile: (typeof SMILES)[number];
  /** The side of the parting. */
  readonly parting: 1 | -1;
  /** As a multiple of the usual width. */
  readonly build: number;
}

export function lookOf(seed: number): Look {
  const random = seeded(seed);
  const cut = pick(random, CUTS);
  return {
    cut,
    skin: pick(random, SKINS),
    hair: pick(random, [...HAIRS, ...HAIRS.slice(0, -1)]),
    hat: pick(random, cut === "bald" ? HATS.slice(0, -1) : HATS),
    wool: pick(random, WOOLS),
    beard: ["short", "curly", "bald"].includes(cut) ? pick(random, BEARDS) : "none",
    glasses: random() < 0.2,
    parting: random() < 0.5 ? 1 : -1,
    eyes: pick(random, EYES),
    smile: pick(random, SMILES),
    build: pick(random, BUILDS),
  };
}
