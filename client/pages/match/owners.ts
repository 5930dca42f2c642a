/** Where this device stands with the room's owner. */
import type { PlayerView, RequestView } from "../../../shared/protocol/room-view.ts";
import { peopleIn } from "../../connection/people.ts";
import { me, type Snapshot } from "../../connection/snapshot.ts";

export const ownerOf = (state: Snapshot): PlayerView | undefined =>
  peopleIn(state).find(({ id }) => id === state.owner);

export const isOwner = (state: Snapshot): boolean => state.owner === me(state)?.id;

/** Whether a seat must be asked of the owner. The room knows whether this device has had a seat before. */
export const mustAsk = (state: Snapshot): boolean =>
  me(state)?.removed === true || (state.seatsLocked && !isOwner(state));

export const ownRequest = (state: Snapshot): RequestView | undefined =>
  state.requests.find(({ player }) => player === me(state)?.id);

export const requestsToAnswer = (state: Snapshot): RequestView[] =>
  state.requests.filter(({ deciders }) => deciders.includes(me(state)?.id ?? 0));
