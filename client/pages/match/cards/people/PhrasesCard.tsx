import type { VNode } from "preact";
import { PHRASES } from "../../../../../shared/protocol/room.ts";
import { text } from "../../../../strings/text.ts";
import { Card } from "../../../../ui/parts.tsx";
import type { GameProps } from "../../controller.ts";

export const PhrasesCard = ({ game }: GameProps): VNode => (
  <Card title={text.team.say} onClose={() => game.open(undefined)}>
    <div class="phrases">
      {PHRASES.map((phrase) => (
        <button key={phrase} onClick={() => game.send("say", { phrase }) && game.open(undefined)}>
          {text.team.phrases[phrase]}
        </button>
      ))}
    </div>
  </Card>
);
