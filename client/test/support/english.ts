import { englishPages } from "../../../shared/strings/english-pages.ts";
import en from "../../../shared/strings/languages/en.ts";

/** All of it, as another language's one file has. */
export default { ...en, ...englishPages };
