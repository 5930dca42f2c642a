/** The button that goes with a refusal or a failure. */
import type { Problem } from "../../shared/problems.ts";
import { linkTo, siteUrl } from "../device/address.ts";
import type { Failed } from "../device/api.ts";
import { leadTo, leaveTo, moveTo } from "../device/leaving.ts";
import { text } from "../strings/text.ts";

export interface NextStep {
  readonly label: string;
  go(): void;
}

export const again = (go: () => void): NextStep => ({ label: text.connection.retry, go });
export const reload = (): NextStep => again(() => location.reload());
export const toLobby = (): NextStep => ({ label: text.club.lobby, go: leadTo("?lobby") });

/** `next` is the query of the page to come back to. Whoever has been signed out is not asked to stay. */
export const signIn = (next = location.search.slice(1)): NextStep => ({
  label: text.club.signIn,
  go: () => moveTo(siteUrl(`?account&${new URLSearchParams({ next })}`)),
});

export const toMembers = (next = location.search.slice(1)): NextStep => ({
  label: text.members.enter,
  go: () => moveTo(siteUrl(`?members&${new URLSearchParams({ next })}`)),
});

/** The button for a problem. There is none if the way on is the control just used, or nothing can be done. */
export function nextStepFor(problem: Problem | undefined): NextStep | undefined {
  switch (problem?.code) {
    case "signInToSit":
    case "signedOut":
    case "notSignedIn":
      return signIn();
    case "membersOnly":
      return toMembers();
    case "playingElsewhere":
    case "finishFirst":
      return { label: text.club.toMatch, go: () => leaveTo(linkTo(problem.room)) };
    case "seatTaken":
    case "passedOver":
    case "seatsLocked":
      return toLobby();
    case "fixedByThrow":
    case "fixedByChoice":
    case "tooLong":
    case "tooManyChanges":
      return { label: text.result.newMatch, go: leadTo("") };
    default:
      return undefined;
  }
}

/** What went wrong, and what can be done about it. */
export interface Trouble {
  readonly message: string;
  readonly nextStep?: NextStep;
}

/** `retry` does once more what failed. */
export function troubleOf(error: unknown, retry: () => void): Trouble {
  const { message, passing, problem } = error as Failed;
  return { message, nextStep: passing ? again(retry) : nextStepFor(problem) };
}
