import type { Client } from "@colyseus/core";
import type { Action } from "../../shared/match/actions.ts";
import { computerPlays } from "../../shared/match/settings.ts";
import { Refused } from "../../shared/problems.ts";
import type { MatchHeader } from "../../shared/record/record.ts";
import { hashOf, shortHashOf } from "../process/secrets.ts";
import type { HostedMatch } from "../room/hosted-match.ts";
import type { Arriving, Handlers, Seating } from "../room/parts.ts";
import { type Member, memberOf } from "../room/seats/member.ts";
import type { RinkStore } from "./store.ts";

/** The pass that seats a friend. It is good for this game alone. */
export const invitationTo = ({ seed }: MatchHeader): string => shortHashOf(`${seed} invitation`);

/** In a game on the Tour, the rink's seat is for its keeper and those whom they have invited. */
export class TourSeats implements Seating {
  readonly handlers: Handlers = {
    sit(member, { seat }) {
      if (seat !== member.seat) throw new Refused({ code: "tourSeats" });
    },
  };
  private readonly keepers = new WeakSet<Member>();

  constructor(
    private readonly room: HostedMatch,
    private readonly rinks: RinkStore,
  ) {}

  /** A game that the computer has to itself is played away from the room. */
  get playsOn(): boolean {
    return this.room.attended && !computerPlays(this.room.live.match.settings, 1);
  }

  async admit(client: Client, arriving: Arriving): Promise<void> {
    const { pass, account } = arriving;
    const { live, seats } = this.room;
    const stored = (pass ?? account) && (await this.rinks.find(this.rinkId));
    const keeper =
      stored &&
      ((pass && hashOf(pass) === stored.keyHash) || (account && account.id === stored.playerId));
    await this.room.admit(client, arriving);
    if (keeper) this.keepers.add(memberOf(client));
    if (keeper || pass === invitationTo(live.journal.header)) seats.sit(memberOf(client), "team1");
  }

  permit(member: Member, { type }: Action): void {
    if (type === "badge") throw new Refused({ code: "fixedByTour" });
    if (type === "concede" && !this.keepers.has(member)) throw new Refused({ code: "keeperOnly" });
  }

  /** Reloads the room if another process has played the game out. */
  async catchUp(): Promise<void> {
    const { live, attended } = this.room;
    if (!attended || live.match.phase === "over") return;
    const stored = await this.rinks.find(this.rinkId).catch(() => undefined);
    if (stored?.rink.last?.matchId === live.id && !live.match.winner) this.room.reload();
  }

  private get rinkId(): string {
    return this.room.live.match.tour!.rinks[1].id!;
  }
}
