import type { Refusal } from "../shared/protocol.ts";

/** Thrown to turn down what a client asked for. The client is told why, and nothing is logged. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}
