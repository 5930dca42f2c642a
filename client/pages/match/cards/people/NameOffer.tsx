import type { VNode } from "preact";
import { policyOf } from "../../../../../shared/match/policy.ts";
import { peopleIn } from "../../../../connection/people.ts";
import { me } from "../../../../connection/snapshot.ts";
import { ownName } from "../../../../device/storage.ts";
import { text } from "../../../../strings/text.ts";
import { NameField } from "../../../../ui/NameField.tsx";
import { Card } from "../../../../ui/parts.tsx";
import type { GameProps } from "../../controller.ts";

/** Invites a nameless player to take a name once they have company. It never displaces a control. */
export function nameOffer({ game, view: { state } }: GameProps): VNode | undefined {
  const self = me(state);
  const nameless = self?.name === text.seats.player(self?.id ?? 0) && !ownName();
  if (!nameless || peopleIn(state).length < 2 || policyOf(state).reservedSeats) return undefined;
  return (
    <button class="name-offer" onClick={() => game.open("name")}>
      {text.names.offer}
    </button>
  );
}

export function OwnNameCard({ game }: GameProps): VNode {
  const close = (): void => game.open(undefined);
  return (
    <Card title={text.names.offer} onClose={close}>
      <NameField
        label={text.names.own}
        name=""
        focused
        onName={(name) => (game.rename(name), close())}
        onSave={close}
      />
    </Card>
  );
}
