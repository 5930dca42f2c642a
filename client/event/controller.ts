import { computed, effect, signal } from "@preact/signals";
import type { EventGame, EventTeam, EventView, Ticket } from "../../shared/protocol/events.ts";
import { eventLink, tidy } from "../device/address.ts";
import { ask } from "../device/api.ts";
import { showAddress } from "../device/history.ts";
import { visible } from "../device/preferences.ts";
import { carriedPass, deviceSecret, ownName, remember } from "../device/storage.ts";
import { text } from "../strings/text.ts";
import { Notices } from "../ui/notices.ts";
import { goToGame, newCall } from "./call.ts";
import { Following } from "./following.ts";
import { amendMembership, membershipOf, type Membership } from "./membership.ts";
import { isOnIce, nextFor, ownTeam } from "./next.ts";

/** Long enough to read whom one is to play, in ms. */
const CALL_MS = 2500;

export const TABS = ["standings", "draw", "watch"] as const;
type Tab = (typeof TABS)[number];

/** A page that lies one tap down. */
export type Subpage =
  | { readonly kind: "menu" | "screen" | "key" | "start" | "list" | "teams" }
  | { readonly kind: "team" | "teamLink" | "leaving" | "game"; readonly id: string };

/** A pass begins with its team's id. */
export const teamOfPass = (pass: string): string => pass.split("-")[0]!;

/** A player who is between games has the other sheets to watch. */
function firstTab(view: EventView, team: EventTeam | undefined): Tab {
  if (team && nextFor(view, team).kind !== "play" && view.games.some(isOnIce)) return "watch";
  return view.format === "knockout" && view.phase !== "over" ? "draw" : "standings";
}

/** An event on this device: it follows the event, and takes what a player or the organiser does. */
export class EventController {
  readonly notices = new Notices();
  readonly following: Following;
  readonly own = signal<Membership>({ id: "" });
  readonly tab = signal<Tab>("standings");
  /** The latest last. */
  readonly subpages = signal<readonly Subpage[]>([]);
  /** The pass in the link by which the page was opened, until that is answered. */
  readonly invitation = signal<string | undefined>(undefined);
  readonly team = computed(() => {
    const view = this.following.view.value;
    return view && ownTeam(view, this.own.value);
  });
  private busy = false;
  private inPlay = false;

  constructor(readonly id: string) {
    this.following = new Following(id, {
      sheets: () => this.tab.peek() !== "standings" || this.own.peek().key !== undefined,
    });
    this.recall();
    // Another tab may have joined, and a page that Back has kept has missed that.
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.recall());
    addEventListener("hashchange", () => this.readSecrets());
    this.readSecrets();
    this.tab.subscribe(() => void this.following.look());
    this.following.view.subscribe((view) => {
      if (!view) return;
      this.keepUp(view);
      if (!this.inPlay && view.phase !== "entry") this.tab.value = firstTab(view, this.team.peek());
      this.inPlay = view.phase !== "entry";
    });

    const call = computed(() => {
      const view = this.following.view.value;
      const free = visible.value && this.subpages.value.length === 0 && this.own.value.team;
      return view && free ? newCall(view)?.id : undefined;
    });
    effect(() => {
      const timer = call.value && setTimeout(() => this.answerCall(), CALL_MS);
      return () => clearTimeout(timer);
    });
  }

  open(subpage: Subpage): void {
    this.notices.clear();
    this.subpages.value = [...this.subpages.peek(), subpage];
  }

  close(all = false): void {
    this.subpages.value = all ? [] : this.subpages.peek().slice(0, -1);
  }

  play(game: EventGame): void {
    goToGame(this.id, game);
    this.recall();
  }

  startTeam(name: string): Promise<unknown> {
    return this.attempt(() => this.enrol("teams", { name }));
  }

  join(team: string, secret = this.own.peek().key): Promise<unknown> {
    return this.attempt(() => this.enrol(`teams/${team}/join`, {}, secret));
  }

  async takeName(name: string): Promise<void> {
    remember("name", name);
    const team = this.team.peek();
    if (team && name) await this.enrol(`teams/${team.id}/join`, {}).catch(() => {});
  }

  dropInvitation(): void {
    this.invitation.value = undefined;
    showAddress(eventLink(this.id));
  }

  /** Gives the server's answer, or nothing if the organiser has been told why there is none. */
  organise<Answer = EventView>(path: string, body: object = {}): Promise<Answer | undefined> {
    return this.attempt(async () => {
      const answer = await this.post<Answer & Partial<EventView>>(path, body, this.own.peek().key);
      if (answer.version === undefined) await this.following.look();
      else this.following.take(answer as EventView);
      return answer;
    });
  }

  private post<Answer>(path: string, body: object, secret?: string): Promise<Answer> {
    return ask<Answer>(`events/${this.id}/${path}`, body, secret);
  }

  /** One at a time, so that a second tap does nothing. */
  private async attempt<Answer>(work: () => Promise<Answer>): Promise<Answer | undefined> {
    if (this.busy) return undefined;
    this.busy = true;
    this.notices.clear();
    try {
      return await work();
    } catch (error) {
      this.notices.report(error, () => void this.attempt(work));
      return undefined;
    } finally {
      this.busy = false;
    }
  }

  private async enrol(path: string, body: object, secret?: string): Promise<Ticket> {
    this.amend({ asked: "yes" });
    const person = { device: deviceSecret(), player: ownName() };
    const ticket = await this.post<Ticket>(path, { ...body, ...person }, secret);
    // The view comes first, or for a moment the player would be on no team.
    await ask<EventView>(`events/${this.id}`).then(
      (view) => this.following.take(view),
      () => {},
    );
    this.amend({ ...ticket, asked: undefined });
    if (this.invitation.peek()) this.dropInvitation();
    return ticket;
  }

  /** A player who has been moved needs the new team's pass, and so does one whose answer was lost. */
  private keepUp(view: EventView): void {
    const own = this.own.peek();
    if ((own.key ?? own.team) && own.name !== view.name) this.amend({ name: view.name });
    const team = ownTeam(view, own);
    if (this.busy || (team ? team.id === own.team : !own.asked)) return;
    this.post<Ticket>("ticket", { device: deviceSecret() }).then(
      (ticket) => this.amend({ ...ticket, asked: undefined }),
      ({ passing }) => passing || this.amend({ asked: undefined }),
    );
  }

  private answerCall(): void {
    const next = nextFor(this.following.view.peek()!, this.team.peek());
    // Whoever has come back from a game with only a pass may have just left this very one.
    if (next.kind === "play" && !carriedPass()) this.play(next.game);
  }

  /** Secrets travel after the `#`, which no server or proxy sees. */
  private readSecrets(): void {
    const given = new URLSearchParams(location.hash.slice(1));
    const [key, pass] = ["key", "pass"].map((name) => tidy(given.get(name) ?? ""));
    const carried = carriedPass();
    if (carried && !this.own.peek().team) this.amend({ pass: carried, team: teamOfPass(carried) });
    if (pass) this.invitation.value = pass;
    if (!key) return;
    void this.attempt(async () => {
      const view = await this.post<EventView>("key", {}, key);
      this.amend({ key, name: view.name });
      showAddress(eventLink(this.id));
      this.notices.mention(text.organiser.welcome);
    });
  }

  private amend(change: Omit<Membership, "id">): void {
    this.own.value = amendMembership(this.id, change);
  }

  private recall(): void {
    this.own.value = membershipOf(this.id);
  }
}

export interface EventProps {
  readonly event: EventController;
  readonly view: EventView;
}
