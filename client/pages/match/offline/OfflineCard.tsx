import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deviceLink } from "../../../device/address.ts";
import { leaveTo } from "../../../device/leaving.ts";
import { text } from "../../../strings/text.ts";
import { HelpRow, Row, Rows } from "../../../ui/Rows.tsx";
import { ComputerCard } from "../cards/setup/ComputerCard.tsx";
import type { MatchController } from "../controller.ts";
import { PlayNow } from "../home/HomeCard.tsx";
import type { SpareCopy } from "./spare-copy.ts";

interface Props {
  readonly game: MatchController;
  readonly spare?: SpareCopy;
}

export const CarryOn = ({ spare }: Pick<Props, "spare">): VNode | undefined =>
  spare?.record.value && (
    <button class="primary way" onClick={() => spare.carryOn()}>
      {text.device.carryOn}
    </button>
  );

/** The first card while the server cannot be reached. The room's card replaces it once the server answers. */
export function OfflineCard({ game, spare }: Props): VNode {
  const [choosing, setChoosing] = useState(game.address.choose);
  if (choosing)
    return (
      <>
        <i class="no-line" hidden />
        <ComputerCard game={game} onClose={() => setChoosing(false)} />
      </>
    );
  const copied = spare?.record.value !== undefined;
  return (
    <section class="card no-line" aria-label={text.offline.title}>
      {game.atHome ? <PlayNow game={game} /> : <CarryOn spare={spare} />}
      <p role="status">{game.atHome || copied ? text.offline.about : text.offline.needsLine}</p>
      <Rows>
        <Row icon="computer" label={text.computer.title} onClick={() => setChoosing(true)} />
        <Row
          icon="phone"
          label={text.device.twoPlayers}
          onClick={() =>
            leaveTo(deviceLink(undefined, { ...game.address.settings, computer: undefined }))
          }
        />
        <HelpRow />
      </Rows>
    </section>
  );
}
