import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EVENT_ID_LENGTH } from "../../../shared/protocol/events.ts";
import { codeIn } from "../../device/address.ts";
import { ask } from "../../device/api.ts";
import { leaveFor } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { LineForm } from "../../ui/LineForm.tsx";
import { Fault } from "../../ui/parts.tsx";

const isEvent = async (code: string): Promise<boolean> =>
  code.length === EVENT_ID_LENGTH && Boolean(await ask(`events/${code}`).catch(() => false));

export function CodeForm(): VNode {
  const [fault, setFault] = useState<string>();
  async function go(typed: string): Promise<void> {
    const code = codeIn(typed);
    if (!code) setFault(text.connection.badCode(typed.slice(0, 40)));
    else if (await isEvent(code)) leaveFor(`?event=${code}${/#\S+/.exec(typed)?.[0] ?? ""}`);
    else leaveFor(`?room=${code}&typed`);
  }
  return (
    <>
      <LineForm
        label={text.invite.code}
        action={text.invite.go}
        input={{ autocapitalize: "characters", spellcheck: false }}
        onSend={go}
      />
      <Fault trouble={fault ? { message: fault } : undefined} />
    </>
  );
}
