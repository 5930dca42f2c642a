import { signal } from "@preact/signals";
import { recall, remember } from "./storage.ts";

/** Whether the player is left-handed. This changes only what the two turns are called. */
export const leftHanded = signal(recall("hand") === "left");

export function toggleHand(): void {
  leftHanded.value = !leftHanded.value;
  remember("hand", leftHanded.value ? "left" : "right");
}
