import type { VNode } from "preact";
import { text } from "../strings/text.ts";
import type { Notices } from "./notices.ts";
import { IconButton, NextStepButton } from "./parts.tsx";

export function Notice({ notices }: { notices: Notices }): VNode | undefined {
  const [message, nextStep] = [notices.message.value, notices.nextStep.value];
  if (!message) return undefined;
  return (
    <div class="notice">
      <p class="copyable">{message}</p>
      <NextStepButton
        nextStep={nextStep && { ...nextStep, go: () => (notices.clear(), nextStep.go()) }}
      />
      <IconButton
        icon="close"
        class="bare"
        label={text.controls.dismiss}
        onClick={() => notices.clear()}
      />
    </div>
  );
}
