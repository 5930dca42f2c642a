import type { VNode } from "preact";
import { linkTo } from "../device/address.ts";
import { text } from "../strings/text.ts";
import { Card } from "./parts.tsx";

export const FailureCard = ({ message }: { message: string }): VNode => (
  <Card title={text.connection.failed} body={message}>
    <button class="primary" onClick={() => location.assign(linkTo(undefined))}>
      {text.result.newMatch}
    </button>
  </Card>
);
