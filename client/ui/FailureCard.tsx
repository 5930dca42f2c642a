import type { VNode } from "preact";
import { leadTo } from "../device/leaving.ts";
import { text } from "../strings/text.ts";
import type { Trouble } from "./next-steps.ts";
import { Card, NextStepButton } from "./parts.tsx";

export const FailureCard = ({ message, nextStep }: Trouble): VNode => (
  <Card title={text.connection.failed} body={message}>
    <div class="row">
      <NextStepButton nextStep={nextStep} />
      <button onClick={leadTo("")}>{text.result.newMatch}</button>
    </div>
  </Card>
);
