import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EVENT_ID_LENGTH } from "../../../shared/protocol/events.ts";
import { codeIn } from "../../device/address.ts";
import { ask } from "../../device/api.ts";
import { leaveFor } from "../../device/leaving.ts";
import { text } from "../../strings/text.ts";
import { Fault } from "../../ui/parts.tsx";

const isEvent = async (code: string): Promise<boolean> =>
  code.length === EVENT_ID_LENGTH && Boolean(await ask(`events/${code}`).catch(() => false));

export function CodeForm(): VNode {
  const [fault, setFault] = useState<string>();
  async function go(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const typed = (event.currentTarget as HTMLFormElement).querySelector("input")!.value;
    const code = codeIn(typed);
    if (!code) setFault(text.connection.badCode(typed.slice(0, 40)));
    else if (await isEvent(code)) leaveFor(`?event=${code}${/#\S+/.exec(typed)?.[0] ?? ""}`);
    else leaveFor(`?room=${code}&typed`);
  }
  return (
    <>
      <form class="row wide-first" onSubmit={go}>
        <input
          aria-label={text.invite.code}
          placeholder={text.invite.code}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
        />
        <button>{text.invite.go}</button>
      </form>
      <Fault trouble={fault ? { message: fault } : undefined} />
    </>
  );
}
