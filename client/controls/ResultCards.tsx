import type { VNode } from "preact";
import { seatOf } from "../../shared/protocol.ts";
import type { Team } from "../../shared/stones.ts";
import { linkTo } from "../address.ts";
import { endResult, matchResult } from "../model/results.ts";
import { copyText } from "../sharing.ts";
import { text } from "../strings.ts";
import { Card, type GameProps } from "./parts.tsx";

type EndProps = GameProps & { readonly end: number };

export const ResultCard = ({ game, view, end }: EndProps): VNode => (
  <Card {...endResult(view.state, end, view.state.lastEnd?.hammer)}>
    <div class="row">
      {view.picture.live && (
        <button onClick={() => game.review(end)}>{text.hud.seeEnd(end)}</button>
      )}
      <button class="primary" onClick={() => game.dismissResult()}>
        {text.result.nextEnd}
      </button>
    </div>
  </Card>
);

export const ReviewCard = ({ game, view, end }: EndProps): VNode => (
  <Card
    {...endResult(view.state, end, game.ends.get(view.state.matchId, end)?.hammer)}
    aside={text.hud.end(end)}
  >
    <button class="primary" onClick={() => game.review(undefined)}>
      {text.result.backToGame}
    </button>
  </Card>
);

export function FinalCard({ game, view: { state, seat } }: GameProps): VNode {
  const result = matchResult(state, state.winner as Team);
  async function copy(): Promise<void> {
    const copied = await copyText(`${result.title}\n${result.body}`);
    game.notices.mention(copied ? text.result.copied : text.result.copyByHand);
  }
  return (
    <Card {...result} aside={seat === seatOf(state.winner as Team) && text.result.youWin}>
      <div class="row small">
        <button class="primary" onClick={() => location.assign(linkTo(undefined, state.settings))}>
          {text.result.newMatch}
        </button>
        <button onClick={copy}>{text.result.copy}</button>
        <button onClick={() => game.dismissResult()}>{text.controls.close}</button>
      </div>
    </Card>
  );
}
