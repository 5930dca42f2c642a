import type { Match } from "../../shared/match/match.ts";
import { Refused } from "../../shared/problems.ts";
import type { ClubView, Kind } from "../../shared/protocol/club.ts";
import type { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

type Ban = Tables["bans"];

interface ClubSettings extends Omit<ClubView, "hosted"> {
  /** The members' code, or empty. `pass` is the secret that a browser gets in return for the code. */
  readonly code: string;
  readonly pass: string;
}

const UNSET: ClubSettings = { name: "", crest: "", notice: "", code: "", pass: "" };

/** The host's settings and bans. Most requests need them, so they are held in memory. */
export class Club {
  settings = UNSET;
  private bans = new Map<string, Ban>();

  private constructor(
    private readonly store: Pick<Store, "database" | "settings">,
    private readonly hosted: boolean,
  ) {}

  static async open(store: Store, hosted: boolean): Promise<Club> {
    const club = new Club(store, hosted);
    await club.refresh();
    return club;
  }

  get view(): ClubView {
    const { name, crest, notice } = this.settings;
    return { name, crest, notice, hosted: this.hosted };
  }

  isBanned(kind: Kind, id: string | undefined): boolean {
    return this.bans.has(`${kind} ${id}`);
  }

  refuseIfBanned(kind: Kind, id: string): void {
    if (this.isBanned(kind, id)) throw new Refused({ code: "banned" });
  }

  /** Whether a match is hidden by a ban on its room, its event or the rink that played it. */
  hides(code: string, { event, tour }: Match): boolean {
    return (
      this.isBanned("room", code) ||
      this.isBanned("event", event?.id) ||
      this.isBanned("rink", tour?.rinks[1].id)
    );
  }

  refuseIfHidden(code: string, match: Match): void {
    if (this.hides(code, match)) throw new Refused({ code: "banned" });
  }

  /** Reloads the settings and bans, which another process in a cluster may have changed. */
  async refresh(): Promise<void> {
    const stored = await this.store.settings.get("club");
    const bans = await this.store.database.all((db) => db.selectFrom("bans").selectAll());
    this.settings = { ...UNSET, ...(JSON.parse(stored ?? "{}") as Partial<ClubSettings>) };
    this.bans = new Map(bans.map((ban) => [`${ban.kind} ${ban.id}`, ban]));
  }

  /** Every ban that is stored just now. */
  async allBans(): Promise<Ban[]> {
    await this.refresh();
    return [...this.bans.values()];
  }

  async change(change: Partial<ClubSettings>): Promise<void> {
    await this.refresh();
    await this.store.settings.set("club", JSON.stringify({ ...this.settings, ...change }));
    await this.refresh();
  }

  async setBanned(kind: Kind, id: string, banned: boolean): Promise<void> {
    await this.store.database.run<unknown>((db) =>
      banned
        ? db
            .insertInto("bans")
            .values({ kind, id })
            .onConflict((on) => on.doNothing())
            .execute()
        : db
            .deleteFrom("bans")
            .where((eb) => eb.and({ kind, id }))
            .execute(),
    );
    await this.refresh();
  }
}
