/** What a thinking thread runs. */
export { advise, planShot } from "./skip.ts";
