import type { VNode } from "preact";
import { CodeForm } from "../../../../common/matches/CodeForm.tsx";
import { leaveFor } from "../../../../device/leaving.ts";
import { text } from "../../../../strings/text.ts";
import { Card } from "../../../../ui/parts.tsx";
import type { GameProps } from "../../controller.ts";

export function CodeCard({ game, view }: GameProps): VNode {
  return (
    <Card
      title={text.invite.codeTitle}
      body={text.invite.codeHelp}
      onClose={() => game.open(undefined)}
    >
      <CodeForm />
      <div class="row small">
        <button onClick={() => leaveFor("?lobby")}>{text.club.lobby}</button>
        <button onClick={() => leaveFor("?ladder")}>{text.club.ladder}</button>
        <button onClick={() => leaveFor("?event")}>{text.event.title}</button>
      </div>
      <div class="row small">
        <button onClick={() => leaveFor("?matches")}>{text.club.matches}</button>
        <button onClick={() => leaveFor("?practice")}>{text.practice.title}</button>
        <button onClick={() => leaveFor(`?room=${view.state.code}&tv`)}>{text.screen.title}</button>
      </div>
    </Card>
  );
}
