import { computed, signal } from "@preact/signals";
import { hasTable } from "../../../shared/bonspiel/plan.ts";
import {
  type EventGame,
  type EventTeam,
  type EventView,
  teamOfPass,
  type Ticket,
} from "../../../shared/protocol/events.ts";
import { goToGame, newCall } from "../../common/event/call.ts";
import { Following, type Scope } from "../../common/event/following.ts";
import { amendMembership, type Membership, membershipOf } from "../../common/event/membership.ts";
import { isOnIce, nextFor, ownTeam } from "../../common/event/next.ts";
import { eventLink, tidy } from "../../device/address.ts";
import type { Failed } from "../../device/api.ts";
import { showAddress } from "../../device/history.ts";
import { pageEffect, pageListener, thisPage } from "../../device/page-life.ts";
import { visible } from "../../device/preferences.ts";
import { carriedPass, remember } from "../../device/storage.ts";
import { text } from "../../strings/text.ts";
import { Notices } from "../../ui/notices.ts";
import { OrganiserKey } from "./organiser/key.ts";
import { Requests } from "./requests.ts";

/** How long a call is shown, in ms: long enough to read who the opponent is. */
const CALL_MS = 2500;

export const TABS = ["standings", "draw", "watch"] as const;
type Tab = (typeof TABS)[number];

/** A page that lies one tap down. */
export type Subpage =
  | {
      readonly kind:
        "menu" | "screen" | "key" | "start" | "list" | "teams" | "entry" | "calendar" | "again";
    }
  | { readonly kind: "team" | "teamLink" | "leaving" | "game"; readonly id: string };

const EDITING: readonly Subpage["kind"][] = ["team", "leaving", "game", "entry"];

/** A player who is between games has the other sheets to watch. */
function firstTab(view: EventView, team: EventTeam | undefined): Tab {
  if (view.schedule && view.phase !== "over") return "draw";
  if (team && nextFor(view, team).kind !== "play" && view.games.some(isOnIce)) return "watch";
  return !hasTable(view) && view.phase !== "over" ? "draw" : "standings";
}

/** An event on this device: it follows the event, and takes what a player or the organiser does. */
export class EventController {
  readonly notices = new Notices();
  readonly following: Following;
  readonly requests: Requests;
  readonly key = new OrganiserKey(this);
  readonly own = signal<Membership>({ id: "" });
  readonly tab = signal<Tab>("standings");
  /** The open subpages, oldest first. */
  readonly subpages = signal<readonly Subpage[]>([]);
  /** The pass in the link by which the page was opened, until that is answered. */
  readonly invitation = signal<string | undefined>(undefined);
  readonly team = computed(() => {
    const view = this.following.view.value;
    return view && ownTeam(view, this.own.value);
  });
  private inPlay = false;
  private readonly isUp = thisPage();
  /** The server has been asked whether the player is still on a roster. */
  private checked = false;

  constructor(readonly id: string) {
    this.requests = new Requests(id, this.notices, ({ problem }) => {
      if (problem?.code === "needsKey") this.key.check();
    });
    this.following = new Following(id, {
      scope: () => this.scopeFor(this.own.peek()),
      sheets: () => this.tab.peek() !== "standings" || this.own.peek().key !== undefined,
    });
    this.recall();
    // Another tab may have joined, and a page that Back has kept has missed that.
    pageListener(["storage", "pageshow"], () => this.recall());
    pageListener(["hashchange"], () => this.readSecrets());
    this.readSecrets();
    if (!this.requests.busy) this.key.check();
    this.tab.subscribe(() => void this.following.look());
    this.following.view.subscribe((view) => {
      if (!view) return;
      this.keepUp(view);
      if (!this.inPlay && view.phase !== "entry") this.tab.value = firstTab(view, this.team.peek());
      this.inPlay = view.phase !== "entry";
    });

    const call = computed(() => {
      const view = this.following.view.value;
      const free = visible.value && this.own.value.team;
      return view && free ? newCall(view)?.id : undefined;
    });
    pageEffect(() => {
      const timer = call.value && setTimeout(() => this.answerCall(), CALL_MS);
      return () => clearTimeout(timer);
    });
  }

  open(subpage: Subpage): void {
    this.notices.clear();
    this.subpages.value = [...this.subpages.peek(), subpage];
  }

  /** Closes a subpage, and clears its notices. */
  back(): void {
    this.notices.clear();
    this.close();
  }

  close(all = false): void {
    this.subpages.value = all ? [] : this.subpages.peek().slice(0, -1);
  }

  play(game: EventGame): void {
    goToGame(this.id, game);
    this.recall();
  }

  startTeam(name: string): void {
    this.requests.attempt(`start ${name}`, () =>
      this.enrol("teams", { name }, this.own.peek().key),
    );
  }

  join(team: string, secret = this.own.peek().key): void {
    this.requests.attempt(`join ${team}`, async () => {
      await this.enrol(`teams/${team}/join`, {}, secret).catch((error: Failed) => {
        // A link that has been refused invites no longer.
        if (!error.passing && secret && secret === this.invitation.peek()) this.dropInvitation();
        throw error;
      });
      this.close(true);
    });
  }

  takeName(name: string): void {
    remember("name", name);
    const team = this.team.peek();
    if (team && name)
      this.requests.attempt(`name ${name}`, () => this.enrol(`teams/${team.id}/join`, {}));
  }

  renameTeam(name: string): void {
    const { team, pass } = this.own.peek();
    this.requests.attempt(`rename ${name}`, async () => {
      await this.requests.post(`teams/${team}`, { name, ...this.requests.person }, pass);
      await this.following.refresh();
    });
  }

  dropInvitation(): void {
    this.invitation.value = undefined;
    this.showPlainAddress();
  }

  /** `done` is told the server's answer, which may come only after the organiser has tried again. */
  organise<Answer = EventView>(
    path: string,
    body: object = {},
    done?: (answer: Answer) => void,
  ): void {
    this.requests.attempt(`${path} ${JSON.stringify(body)}`, async () => {
      const answer = await this.requests.post<Answer & Partial<EventView>>(
        path,
        body,
        this.own.peek().key,
      );
      if (answer.version) this.following.take(answer as EventView);
      else await this.following.refresh();
      done?.(answer);
    });
  }

  /** What a change would do. It is not made. */
  async tryOut<Answer>(path: string, body: object): Promise<Answer & EventView> {
    return this.requests.post(path, { ...body, trial: true }, this.own.peek().key);
  }

  /** The link by which this player invites others to a team, or the organiser does. */
  findLink(team: string, done: (link: string) => void): void {
    const { key, pass } = this.own.peek();
    this.requests.attempt(`link ${team}`, async () => {
      const ticket = key
        ? await this.requests.post<Ticket>(`teams/${team}/join`, {}, key)
        : await this.requests.post<Ticket>("ticket", this.requests.person, pass);
      done(ticket.link);
    });
  }

  amend(change: Omit<Membership, "id">): void {
    this.own.value = amendMembership(this.id, change);
  }

  private scopeFor({ key, player, team }: Omit<Membership, "id">): Scope | undefined {
    const tab = this.tab.peek();
    return key ? undefined : { part: tab === "standings" ? "own" : tab, player, team };
  }

  private async enrol(path: string, body: object, secret?: string): Promise<void> {
    this.amend({ asked: "yes" });
    const { link: _link, ...ticket } = await this.requests.post<Ticket>(
      path,
      { ...body, ...this.requests.person },
      secret,
    );
    // The view comes first, or for a moment the player would be on no team.
    await this.following.refresh(this.scopeFor({ ...this.own.peek(), ...ticket }));
    this.amend({ ...ticket, asked: undefined });
    if (this.invitation.peek()) this.dropInvitation();
  }

  /** Asks for the player's ticket once, and again whenever they seem to have been moved or their answer was lost. */
  private keepUp(view: EventView): void {
    const own = this.own.peek();
    if ((own.key ?? own.team) && own.name !== view.name) this.amend({ name: view.name });
    const settled =
      !own.asked && ownTeam(view, own)?.id === own.team && (this.checked || !own.player);
    if (this.requests.busy || settled) return;
    this.checked = true;
    this.requests.post<Ticket>("ticket", this.requests.person, own.pass).then(
      ({ team, pass, player }) => {
        if (this.own.peek().pass !== own.pass) return;
        this.amend({ team, pass, player, asked: undefined });
        if (player !== own.player) void this.following.look();
      },
      ({ problem }: Failed) => {
        if (
          problem?.code !== "notEntered" ||
          this.requests.busy ||
          this.own.peek().pass !== own.pass
        )
          return;
        this.amend({ team: undefined, pass: undefined, player: undefined, asked: undefined });
        const stands = view.teams.some(({ id }) => id === own.team);
        if (own.team) this.notices.warn(stands ? text.event.takenOff : text.event.teamRemoved);
      },
    );
  }

  private answerCall(): void {
    const next = nextFor(this.following.view.peek()!, this.team.peek());
    if (next.kind !== "play") return;
    const go = (): void => this.play(next.game);
    // An organiser who also plays is not pulled away from a change that is half made.
    if (!this.subpages.peek().some(({ kind }) => EDITING.includes(kind))) go();
    else this.notices.warn(text.event.called, { label: text.event.playNow, go });
  }

  /** Secrets travel after the `#`, which no server or proxy sees. */
  private readSecrets(): void {
    const given = new URLSearchParams(location.hash.slice(1));
    const [key, pass] = ["key", "pass"].map((name) => tidy(given.get(name) ?? ""));
    const carried = carriedPass();
    if (carried && !this.own.peek().team)
      this.amend({ pass: carried, team: teamOfPass(carried), led: given.get("left") ?? undefined });
    if (pass) this.invitation.value = pass;
    if (key) this.key.take(key, () => this.showPlainAddress());
  }

  private showPlainAddress(): void {
    if (this.isUp()) showAddress(eventLink(this.id));
  }

  private recall(): void {
    this.own.value = membershipOf(this.id);
  }
}

export interface EventProps {
  readonly event: EventController;
  readonly view: EventView;
}
