import { signal } from "@preact/signals";
import type { EventView, KeyHolders } from "../../../../shared/protocol/events.ts";
import type { Following } from "../../../common/event/following.ts";
import { type Membership, membershipOf } from "../../../common/event/membership.ts";
import type { Failed } from "../../../device/api.ts";
import { newSecret } from "../../../device/storage.ts";
import { pageText } from "../../../strings/page-text.ts";
import type { Notices } from "../../../ui/notices.ts";
import type { Requests } from "../requests.ts";

interface EventPage {
  readonly id: string;
  readonly notices: Notices;
  readonly requests: Requests;
  readonly following: Following;
  amend(change: Omit<Membership, "id">): void;
  close(all: boolean): void;
}

/** The key by which this device organises an event, if it has one. */
export class OrganiserKey {
  /** The devices that have opened the organiser's link. */
  readonly holders = signal<KeyHolders["organisers"]>([]);

  constructor(private readonly event: EventPage) {}

  /** Takes a key from a link. The key is kept only once the server has accepted it. */
  take(key: string, done: () => void): void {
    this.event.requests.attempt(`key ${key}`, async () => {
      await this.use({ key });
      done();
      this.event.notices.mention(pageText.organiser.welcome);
    });
  }

  /** The new key is stored before it is sent, so that a lost answer loses nothing. */
  renew(): void {
    const { event } = this;
    event.requests.attempt("renew", async () => {
      const own = membershipOf(event.id);
      const newKey = own.newKey ?? newSecret();
      event.amend({ newKey });
      await this.use({ key: own.key, newKey });
      event.notices.mention(pageText.organiser.renewed);
    });
  }

  /** Lists this device among the key's holders. If the key has been replaced, it is given up. */
  check(): void {
    const { event } = this;
    // The check waits its turn, since an answer that crossed a renewal would bring the old key back.
    event.requests.inTurn(async () => {
      const own = membershipOf(event.id);
      if (!own.key) return;
      await this.use(own).catch(({ problem }: Failed) => {
        if (problem?.code !== "needsKey" || membershipOf(event.id).key !== own.key) return;
        event.amend({ key: own.otherKey, newKey: undefined, otherKey: undefined });
        if (own.otherKey) return this.check();
        event.close(true);
        event.notices.warn(pageText.organiser.keyReplaced);
      });
    });
  }

  private async use({ key, newKey }: Pick<Membership, "key" | "newKey">): Promise<void> {
    const { id, requests, following } = this.event;
    const before = membershipOf(id);
    const view = await requests.post<EventView & KeyHolders>(
      newKey ? "key/renew" : "key",
      { ...requests.person, key: newKey },
      key,
    );
    // Another tab may have renewed it meanwhile.
    const now = membershipOf(id);
    if (now.key === before.key && now.newKey === before.newKey)
      this.event.amend({ key: newKey ?? key, newKey: undefined, name: view.name });
    this.holders.value = view.organisers;
    following.take(view);
  }
}
