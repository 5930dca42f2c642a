/** What a thinking thread runs. */
export { advise, hint } from "../../shared/computer/advice.ts";
export { planShot } from "../../shared/computer/skip.ts";
export { playTurn } from "../../shared/engine/unattended.ts";
export { reviewOf } from "../../shared/tour/review.ts";
