import type { Data, outcome } from "./schemas.ts";

/** What a throw did on the ice, before any rule is applied to the stones at rest. */
export type Outcome = Data<typeof outcome>;
export type Contact = Outcome["contacts"][number];
export type Path = Outcome["paths"][number];
export type PathPoint = Path["points"][number];
