import { computed, signal } from "@preact/signals";
import { hasTable } from "../../../shared/bonspiel/plan.ts";
import {
  type EventGame,
  type EventTeam,
  type EventView,
  type KeyHolders,
  teamOfPass,
  type Ticket,
} from "../../../shared/protocol/events.ts";
import { goToGame, newCall } from "../../common/event/call.ts";
import { Following, type Scope } from "../../common/event/following.ts";
import { amendMembership, type Membership, membershipOf } from "../../common/event/membership.ts";
import { isOnIce, nextFor, ownTeam } from "../../common/event/next.ts";
import { eventLink, tidy } from "../../device/address.ts";
import { ask, type Failed } from "../../device/api.ts";
import { showAddress } from "../../device/history.ts";
import { pageEffect, pageListener, thisPage } from "../../device/page-life.ts";
import { visible } from "../../device/preferences.ts";
import { carriedPass, deviceSecret, newSecret, ownName, remember } from "../../device/storage.ts";
import { pageText } from "../../strings/page-text.ts";
import { text } from "../../strings/text.ts";
import { Notices } from "../../ui/notices.ts";

/** Long enough to read whom one is to play, in ms. */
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
  readonly own = signal<Membership>({ id: "" });
  readonly tab = signal<Tab>("standings");
  /** For the organiser: the devices that have opened their link. */
  readonly holders = signal<KeyHolders["organisers"]>([]);
  /** The latest last. */
  readonly subpages = signal<readonly Subpage[]>([]);
  /** The pass in the link by which the page was opened, until that is answered. */
  readonly invitation = signal<string | undefined>(undefined);
  readonly team = computed(() => {
    const view = this.following.view.value;
    return view && ownTeam(view, this.own.value);
  });
  /** What has been asked for and not yet answered, and the latest of it. */
  private readonly pending = new Set<string>();
  private latest: Promise<void> = Promise.resolve();
  private inPlay = false;
  private readonly isUp = thisPage();
  /** The server has been asked whether the player is still on a roster. */
  private checked = false;

  constructor(readonly id: string) {
    this.following = new Following(id, {
      scope: () => this.scopeFor(this.own.peek()),
      sheets: () => this.tab.peek() !== "standings" || this.own.peek().key !== undefined,
    });
    this.recall();
    // Another tab may have joined, and a page that Back has kept has missed that.
    pageListener(["storage", "pageshow"], () => this.recall());
    pageListener(["hashchange"], () => this.readSecrets());
    this.readSecrets();
    if (this.pending.size === 0) this.checkKey();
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

  /** What has gone wrong on a page goes with it. */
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
    this.attempt(`start ${name}`, () => this.enrol("teams", { name }, this.own.peek().key));
  }

  join(team: string, secret = this.own.peek().key): void {
    this.attempt(`join ${team}`, async () => {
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
    if (team && name) this.attempt(`name ${name}`, () => this.enrol(`teams/${team.id}/join`, {}));
  }

  renameTeam(name: string): void {
    const { team, pass } = this.own.peek();
    this.attempt(`rename ${name}`, async () => {
      await this.post(`teams/${team}`, { name, ...this.person }, pass);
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
    this.attempt(`${path} ${JSON.stringify(body)}`, async () => {
      const answer = await this.post<Answer & Partial<EventView>>(path, body, this.own.peek().key);
      if (answer.version) this.following.take(answer as EventView);
      else await this.following.refresh();
      done?.(answer);
    });
  }

  /** What a change would do. It is not made. */
  async tryOut<Answer>(path: string, body: object): Promise<Answer & EventView> {
    return this.post(path, { ...body, trial: true }, this.own.peek().key);
  }

  /** The link by which this player invites others to a team, or the organiser does. */
  findLink(team: string, done: (link: string) => void): void {
    const { key, pass } = this.own.peek();
    this.attempt(`link ${team}`, async () => {
      const ticket = key
        ? await this.post<Ticket>(`teams/${team}/join`, {}, key)
        : await this.post<Ticket>("ticket", this.person, pass);
      done(ticket.link);
    });
  }

  /** The new key is stored before it is sent, so that a lost answer loses nothing. */
  renewKey(): void {
    this.attempt("renew", async () => {
      this.amend({ newKey: membershipOf(this.id).newKey ?? newSecret() });
      await this.useKey(this.own.peek());
      this.notices.mention(pageText.organiser.renewed);
    });
  }

  /** Lists this device among the key's holders. If the key has been replaced, it is given up. */
  checkKey(): void {
    // In its turn, since an answer that crossed a renewal would bring the old key back.
    this.latest = this.latest.then(async () => {
      const own = membershipOf(this.id);
      if (!own.key) return;
      await this.useKey(own).catch(({ problem }: Failed) => {
        if (problem?.code !== "needsKey" || membershipOf(this.id).key !== own.key) return;
        this.amend({ key: own.otherKey, newKey: undefined, otherKey: undefined });
        if (own.otherKey) return this.checkKey();
        this.close(true);
        this.notices.warn(pageText.organiser.keyReplaced);
      });
    });
  }

  private async useKey({ key, newKey }: Pick<Membership, "key" | "newKey">): Promise<void> {
    const before = membershipOf(this.id);
    const path = newKey ? "key/renew" : "key";
    const view = await this.post<EventView & KeyHolders>(
      path,
      { ...this.person, key: newKey },
      key,
    );
    // Another tab may have renewed it meanwhile.
    const now = membershipOf(this.id);
    if (now.key === before.key && now.newKey === before.newKey)
      this.amend({ key: newKey ?? key, newKey: undefined, name: view.name });
    this.holders.value = view.organisers;
    this.following.take(view);
  }

  private get person(): { device: string; player?: string } {
    return { device: deviceSecret(this.id), player: ownName() };
  }

  private scopeFor({ key, player, team }: Omit<Membership, "id">): Scope | undefined {
    const tab = this.tab.peek();
    return key ? undefined : { part: tab === "standings" ? "own" : tab, player, team };
  }

  private post<Answer>(path: string, body: object, secret?: string): Promise<Answer> {
    return ask<Answer>(`events/${this.id}/${path}`, body, secret);
  }

  /** One after another. While it is pending, a second tap on the same `thing` does nothing. */
  private attempt(thing: string, work: () => Promise<void>): void {
    if (this.pending.has(thing)) return;
    if (this.pending.size === 0) this.notices.clear();
    this.pending.add(thing);
    this.latest = this.latest
      .then(work)
      .catch((error: Failed) => {
        this.notices.report(error, () => this.attempt(thing, work));
        if (error.problem?.code === "needsKey") this.checkKey();
      })
      .finally(() => this.pending.delete(thing));
  }

  private async enrol(path: string, body: object, secret?: string): Promise<void> {
    this.amend({ asked: "yes" });
    const { link: _link, ...ticket } = await this.post<Ticket>(
      path,
      { ...body, ...this.person },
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
    if (this.pending.size > 0 || settled) return;
    this.checked = true;
    this.post<Ticket>("ticket", this.person, own.pass).then(
      ({ team, pass, player }) => {
        if (this.own.peek().pass !== own.pass) return;
        this.amend({ team, pass, player, asked: undefined });
        if (player !== own.player) void this.following.look();
      },
      ({ problem }: Failed) => {
        if (
          problem?.code !== "notEntered" ||
          this.pending.size > 0 ||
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
    if (!key) return;
    this.attempt(`key ${key}`, async () => {
      await this.useKey({ key });
      this.showPlainAddress();
      this.notices.mention(pageText.organiser.welcome);
    });
  }

  private showPlainAddress(): void {
    if (this.isUp()) showAddress(eventLink(this.id));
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
