import { englishPages, type PageStrings } from "../../shared/strings/english-pages.ts";
import { text } from "./text.ts";

/**
 * The words of pages that load on demand, and so after `chooseLanguage`. Another language's file has
 * brought these groups along.
 */
export const pageText: PageStrings = { ...englishPages, ...text };
