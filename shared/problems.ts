/** Thrown to turn down what a client asked for. The client is told why, and nothing is logged. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export type RefusalReason =
  "invalid" | "stale" | "notYourTurn" | "moving" | "over" | "limited" | "unavailable";

/** The payload of `refused`. */
export interface Refusal {
  readonly reason: RefusalReason;
  readonly message: string;
}
