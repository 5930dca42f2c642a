import { readOn } from "../../record/reader.ts";

export const readRecord = (data) => readOn(undefined, data).record;
