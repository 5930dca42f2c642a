/** The names that the Tour's records use. */
export const POSITIONS = ["lead", "second", "third", "skip", "fifth"] as const;
export type Position = (typeof POSITIONS)[number];

export const RATINGS = ["power", "sweep", "aim", "touch", "grit", "bond"] as const;
export type Rating = (typeof RATINGS)[number];
export type Ratings = Readonly<Record<Rating, number>>;

export const RARITIES = ["common", "uncommon", "rare", "mythic", "legendary"] as const;
export type Rarity = (typeof RARITIES)[number];

export const TIERS = ["club", "regional", "provincial", "national", "world"] as const;
export type Tier = (typeof TIERS)[number];

export const COLOURS = ["crimson", "amber", "forest", "teal", "royal", "plum"] as const;
export type Colour = (typeof COLOURS)[number];
