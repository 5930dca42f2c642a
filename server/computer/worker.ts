/** What a thinking thread runs. */
export { advise, hint } from "./advice.ts";
export { planShot } from "./skip.ts";
