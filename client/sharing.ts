import { text } from "./strings.ts";

/** Returns whether it worked. Plain HTTP has no clipboard API, but still has the old command. */
export async function copyText(content: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    const field = Object.assign(document.createElement("textarea"), { value: content });
    field.readOnly = true;
    field.className = "spoken copyable";
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}

/** Shares or copies the link. Returns what to tell the player, unless the share sheet has. */
export async function invite(url: string): Promise<string | undefined> {
  try {
    await navigator.share({ title: text.appName, text: text.invite.message, url });
    return undefined;
  } catch (error) {
    if ((error as Error).name === "AbortError") return undefined;
    return (await copyText(url)) ? text.invite.copied(url) : text.invite.manual(url);
  }
}
