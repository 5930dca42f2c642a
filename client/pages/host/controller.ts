import { signal } from "@preact/signals";
import type { Found, HostStatus } from "../../../shared/protocol/club.ts";
import { ask, type Failed } from "../../device/api.ts";
import { takeClub } from "../../device/club.ts";
import { Notices } from "../../ui/notices.ts";

/**
 * The password lasts until the tab is reloaded. Nothing stores it, since all that a device stores can
 * be carried off.
 */
const password = signal<string | undefined>(undefined);

/** What lies one tap down, and one more. */
export type Subpage = { readonly kind: "club" } | { readonly kind: "found"; readonly text: string };

/** The host's page: it asks with the password, and keeps the latest answers. */
export class HostController {
  readonly notices = new Notices();
  readonly status = signal<HostStatus | undefined>(undefined);
  readonly subpage = signal<Subpage | undefined>(undefined);
  readonly thing = signal<Found | undefined>(undefined);
  private busy = false;

  get signedIn(): boolean {
    return password.value !== undefined;
  }

  signIn(typed: string): void {
    this.attempt(async () => {
      this.take(await ask<HostStatus>("host", undefined, encodeURIComponent(typed.trim())));
      password.value = typed.trim();
    });
  }

  signOut(): void {
    password.value = this.status.value = this.subpage.value = this.thing.value = undefined;
  }

  ask<Answer>(path: string, body?: object): Promise<Answer> {
    return ask<Answer>(`host/${path}`, body, encodeURIComponent(password.peek()!)).catch(
      (error: Failed) => {
        if (error.problem?.code === "notHost") this.signOut();
        throw error;
      },
    );
  }

  async refresh(): Promise<void> {
    this.take(await this.ask<HostStatus>(""));
  }

  /** Sends a change that the server answers with the new status. */
  change(path: string, body: object, done: (status: HostStatus) => void): void {
    this.attempt(async () => {
      this.take(await this.ask<HostStatus>(path, body));
      done(this.status.peek()!);
    });
  }

  act<Answer = Found>(
    { kind, id }: Found,
    act: string,
    body: object,
    done: (answer: Answer) => void,
  ): void {
    this.attempt(async () => {
      done(await this.ask<Answer>(`${kind}/${id}/${act}`, body));
      void this.refresh().catch(() => {});
    });
  }

  show(thing: Found | undefined): void {
    this.notices.clear();
    this.thing.value = thing;
  }

  open(subpage: Subpage | undefined): void {
    this.notices.clear();
    this.subpage.value = subpage;
  }

  private take(status: HostStatus): void {
    this.status.value = status;
    takeClub(status.club);
  }

  /** While one is pending, a second tap does nothing. */
  private attempt(work: () => Promise<void>): void {
    if (this.busy) return;
    this.busy = true;
    this.notices.clear();
    work()
      .catch((error: unknown) => this.notices.report(error, () => this.attempt(work)))
      .finally(() => (this.busy = false));
  }
}

export interface HostProps {
  readonly host: HostController;
}
