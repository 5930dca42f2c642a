/** What a thinking thread runs. */
export { advise, hint } from "./advice.ts";
export { planChoice, planShot } from "./skip.ts";
