/** What a thinking thread runs. */
export { planShot } from "./skip.ts";
