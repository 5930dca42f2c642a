import { startEngine } from "../../connection/engine.ts";
import { type Page, sheetIsUp, showPage } from "../../sheet/page.tsx";
import type { Practice } from "./practice.ts";
import "./practice.css";

/** Shows the sheet, and then starts the engine. Until that is running, the server throws. */
export function showPractice(practice: Practice, page: Omit<Page, "notices">): void {
  showPage(practice, { ...page, notices: practice.notices });
  sheetIsUp()
    .then(startEngine)
    .catch(() => {});
}
