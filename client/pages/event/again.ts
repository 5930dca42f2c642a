/** From an event to the one that runs it again, with the same place in that. */
import { amendMembership, membershipOf } from "../../common/event/membership.ts";
import { eventLink } from "../../device/address.ts";
import { leaveTo } from "../../device/leaving.ts";
import { shareSecret } from "../../device/storage.ts";
import type { EventController } from "./controller.ts";

export function goToNext(event: EventController, next: string): void {
  const { key, team } = event.own.peek();
  shareSecret(event.id, next);
  // Being `asked` has the page fetch this device's ticket.
  amendMembership(next, { key: membershipOf(next).key ?? key, asked: team && "yes" });
  leaveTo(eventLink(next));
}

export const runAgain = (event: EventController): void =>
  event.organise<{ id: string }>("again", {}, ({ id }) => goToNext(event, id));
