import { forOthers, sharedSite, siteUrl } from "../device/address.ts";
import { text } from "../strings/text.ts";
import type { Notices } from "./notices.ts";

type Result = Readonly<Record<"title" | "body", string>>;

/**
 * Copies text, and returns whether that worked. Plain HTTP has no clipboard API, but still has the old
 * command.
 */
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

/** Copies a result. With a `match`, the text ends in the link to that match's replay. */
export async function copyResult(
  { title, body }: Result,
  notices: Notices,
  match?: string,
): Promise<void> {
  const link = match && forOthers(siteUrl(`?replay=${match}`));
  const copied = await copyText([title, body, link].filter(Boolean).join("\n"));
  notices.mention(copied ? text.result.copied : text.result.copyByHand);
}

const warnOfOwnMachine = (notices: Notices): void =>
  notices.warn(`${text.invite.ownMachine} ${text.invite.whyOwnMachine}`);

/** Copies the link, or else shows it to be copied by hand. */
export async function copyLink(
  url: string,
  notices: Notices,
  done = text.invite.copied,
): Promise<void> {
  const copied = await copyText(url);
  if (!sharedSite()) warnOfOwnMachine(notices);
  else if (copied) notices.mention(done);
  else notices.warn(text.invite.manual(url));
}

/** Shares the link, or else copies it. */
export async function invite(
  url: string,
  notices: Notices,
  message = text.invite.message,
): Promise<void> {
  if (!sharedSite()) return copyLink(url, notices);
  try {
    await navigator.share({ title: text.appName, text: message, url });
  } catch (error) {
    if ((error as Error).name !== "AbortError") await copyLink(url, notices);
  }
}

/** Shares the text, with the picture where the device can, or else copies it. */
export async function shareText(content: string, notices: Notices, picture?: File): Promise<void> {
  const files = picture && navigator.canShare?.({ files: [picture] }) ? [picture] : undefined;
  try {
    await navigator.share({ text: content, files });
  } catch (error) {
    // These errors mean that sharing was cancelled, or tapped again while the device was still asking.
    if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return;
    if (await copyText(content)) notices.mention(text.share.copied);
    else notices.warn(content);
  }
  if (!sharedSite() && content.includes(siteUrl())) warnOfOwnMachine(notices);
}
