import type { VNode } from "preact";
import { leaveFor } from "../device/leaving.ts";
import { text } from "../strings/text.ts";
import { Card, WayButton } from "./parts.tsx";
import type { Trouble } from "./ways.ts";

export const FailureCard = ({ message, way }: Trouble): VNode => (
  <Card title={text.connection.failed} body={message}>
    <div class="row">
      <WayButton way={way} />
      <button onClick={() => leaveFor("")}>{text.result.newMatch}</button>
    </div>
  </Card>
);
