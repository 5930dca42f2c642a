import type { KeptLesson } from "../../../shared/protocol/lessons.ts";
import { ask, type Failed } from "../../device/api.ts";
import { copies, type Copy } from "./copies.ts";

/** How long to wait for the server, in ms, before this device's copy is used instead. */
const PATIENCE = 2500;

/**
 * The server's latest version, or else this device's copy. A copy with unsent changes is always used,
 * and a coach's copy is used even if the lesson is `gone`. Throws `Failed`.
 */
export async function openLesson(id: string, isOwn: boolean): Promise<Copy & { gone?: boolean }> {
  const copy = await copies.read(id);
  if (copy?.unsent) return copy;
  const latest = ask<KeptLesson>(`lessons/${encodeURIComponent(id)}`).catch(
    async (failure: Failed) => {
      const gone = failure.problem?.code === "noSuchLesson";
      if (copy && !gone) return copy;
      if (copy && isOwn) return { ...copy, gone };
      if (gone) await copies.delete(id);
      throw failure;
    },
  );
  const late = new Promise<Copy>((use) => copy && setTimeout(use, PATIENCE, copy));
  const found = await Promise.race([latest, late]);
  if (found !== copy && !("gone" in found))
    await copies.change(id, (old) => (old?.unsent ? old : found));
  return found;
}
