import type { VNode } from "preact";
import { TEAMS } from "../../../../../shared/curling/stones.ts";
import { presenceOf } from "../../../../connection/people.ts";
import { forOthers, linkTo, sharedSite } from "../../../../device/address.ts";
import { text } from "../../../../strings/text.ts";
import { IconButton, useClosing } from "../../../../ui/parts.tsx";
import { PushOffer } from "../../../../ui/PushButtons.tsx";
import { QrCode } from "../../../../ui/QrCode.tsx";
import { invite } from "../../../../ui/sharing.ts";
import type { GameProps, MatchController } from "../../controller.ts";

export function startInviting(game: MatchController, code: string): void {
  game.open(undefined);
  game.inviting.value = true;
  // A browser shares only just after a tap, and a tap on the served card may be long past.
  if (navigator.userActivation?.isActive !== false)
    void invite(forOthers(linkTo(code)), game.notices);
}

/** The Invite button. It is the main button while a team has nobody, unless it is `quiet`. */
export function InviteButton({
  game,
  view,
  short,
  quiet,
}: GameProps & { short?: boolean; quiet?: boolean }): VNode {
  const needed = TEAMS.some((team) => presenceOf(view.state, team) === "nobody");
  return (
    <button
      class={needed && !quiet ? "primary" : undefined}
      data-choice="invite"
      aria-label={text.invite.button}
      onClick={() => startInviting(game, view.state.code)}
    >
      {short ? text.invite.short : text.invite.button}
    </button>
  );
}

/** An invitation to show to people nearby. It lies over the ice, so that the controls stay in reach. */
export function InvitePanel({ game, code }: { game: MatchController; code: string }): VNode {
  const link = forOthers(linkTo(code));
  const close = (): void => void (game.inviting.value = false);
  useClosing(close);
  return (
    <section class="invite" aria-label={text.invite.title}>
      <QrCode link={link} label={text.invite.qr} />
      <div>
        {sharedSite() && <p>{text.invite.scan}</p>}
        <strong class="copyable">{code}</strong>
        <button onClick={() => invite(link, game.notices)}>
          {"share" in navigator ? text.invite.share : text.invite.copy}
        </button>
      </div>
      {game.view.value?.seat !== "watch" && (
        <PushOffer notices={game.notices} label={text.push.offerJoin} />
      )}
      <IconButton icon="close" class="bare close" label={text.controls.close} onClick={close} />
    </section>
  );
}
