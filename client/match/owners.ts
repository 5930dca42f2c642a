/** Where this device stands with the room's owner. */
import { peopleIn } from "./people.ts";
import { me, type Player, type Request, type Snapshot } from "./snapshot.ts";

export const ownerOf = (state: Snapshot): Player | undefined =>
  peopleIn(state).find(({ id }) => id === state.owner);

export const isOwner = (state: Snapshot): boolean => state.owner === me(state)?.id;

/** A seat may be the owner's to give. The room knows whether this device has had one before. */
export const mustAsk = (state: Snapshot): boolean =>
  me(state)?.removed === true || (state.seatsLocked && !isOwner(state));

export const ownRequest = (state: Snapshot): Request | undefined =>
  state.requests.find(({ player }) => player === me(state)?.id);

export const requestsToAnswer = (state: Snapshot): Request[] =>
  state.requests.filter(({ deciders }) => deciders.includes(me(state)?.id ?? 0));
