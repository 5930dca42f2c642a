// Loads the thinking thread from its source, for tests and `npm run dev`. tsx does not reach threads by itself.
import { tsImport } from "tsx/esm/api";

export const { advise, hint, planShot, playTurn, reviewOf } = await tsImport(
  "../server/computer/worker.ts",
  import.meta.url,
);
