/** JSON files, in and out. */

/** Unlike `file.text`, this honours the byte-order mark of an editor that saves as UTF-16. */
export async function textOf(file: Blob): Promise<string> {
  const reader = new FileReader();
  await new Promise((resolve) => ((reader.onloadend = resolve), reader.readAsText(file)));
  return String(reader.result ?? "").trim();
}

export function saveFile(name: string, data: unknown): void {
  // A replacement character in a name is escaped, so that it is not taken for a wrong encoding.
  const json = JSON.stringify(data).replaceAll("\ufffd", "\\ufffd");
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
