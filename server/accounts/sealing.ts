/** Text that can be stored where it must not be read: AES-256-GCM, with a key of 32 bytes. */
import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";

export function seal(text: string, key: Buffer): string {
  const start = randomBytes(12);
  const cipher = createCipheriv(CIPHER, key, start);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return [start, cipher.getAuthTag(), body].map((part) => part.toString("base64")).join(" ");
}

export function unseal(sealed: string, key: Buffer): string {
  const [start, tag, body] = sealed.split(" ").map((part) => Buffer.from(part, "base64"));
  const cipher = createDecipheriv(CIPHER, key, start!).setAuthTag(tag!);
  return Buffer.concat([cipher.update(body!), cipher.final()]).toString();
}
