export const CRESTS = [
  "leaf",
  "thistle",
  "pine",
  "mountain",
  "star",
  "bolt",
  "crown",
  "anchor",
] as const;
export type Crest = (typeof CRESTS)[number];
