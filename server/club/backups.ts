import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { DAY, HOUR } from "../../shared/clock.ts";
import { sum } from "../../shared/math.ts";
import type { HostStatus } from "../../shared/protocol/club.ts";
import { log } from "../process/log.ts";
import { copyDatabase, spaceBesideCopy } from "../store/sqlite/copies.ts";

const KEPT_BACKUPS = 7;
/** The ms from start-up to the first check for a due backup, and between checks. */
const LOOK = { first: 20_000, every: HOUR } as const;
const A_BACKUP = /^\d{4}-\d\d-\d\d\.db$/;

/** Daily copies of an SQLite file, in a folder beside it. Each is named for its day, in UTC. */
export class Backups {
  readonly folder: string;
  /** Why the latest try failed. */
  failure: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private taking: Promise<void> | undefined;

  constructor(
    private readonly path: string,
    private readonly now = Date.now,
  ) {
    this.folder = `${path}.backups`;
  }

  start(wait: number = LOOK.first): void {
    this.timer = setTimeout(() => {
      this.start(LOOK.every);
      void this.takeIfDue();
    }, wait).unref();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  async status(): Promise<NonNullable<HostStatus["backups"]>> {
    const latest = (await this.files()).at(-1);
    const at = latest ? (await stat(latest)).mtime.toISOString() : null;
    return { at, folder: this.folder, failure: this.failure };
  }

  /** Whether the disk lacks room for another backup, beyond the space left free for the game. */
  async diskIsLow(): Promise<boolean> {
    return (await spaceBesideCopy(this.path, this.path).catch(() => 0)) < 0;
  }

  async takeIfDue(): Promise<void> {
    if (!(await this.files()).includes(this.todays)) await this.take();
  }

  /** Takes a backup, and never rejects. If the backup fails, the reason is in `failure`. */
  take(): Promise<void> {
    return (this.taking ??= this.write()
      .then(
        () => void (this.failure = undefined),
        ({ message }: Error) => log.error({ cause: (this.failure = message) }, "The backup failed"),
      )
      .finally(() => (this.taking = undefined)));
  }

  private get todays(): string {
    return join(this.folder, `${new Date(this.now()).toISOString().slice(0, 10)}.db`);
  }

  /** The paths of the backups, oldest first. */
  private async files(): Promise<string[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names
      .filter((name) => A_BACKUP.test(name))
      .toSorted()
      .map((name) => join(this.folder, name));
  }

  private async write(): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await this.clearUnfinished();
    await this.makeWay();
    await copyDatabase(this.path, this.todays);
    for (const old of (await this.files()).slice(0, -KEPT_BACKUPS)) await rm(old, { force: true });
    log.info({ file: this.todays }, "Backed up");
  }

  /** Deletes older backups if space is short and that would free enough. The latest is always kept. */
  private async makeWay(): Promise<void> {
    const older = (await this.files()).slice(0, -1);
    const sizes = await Promise.all(older.map(async (file) => (await stat(file)).size));
    let short = -(await spaceBesideCopy(this.path, this.folder));
    if (sum(sizes) < short) return;
    for (const [at, file] of older.entries()) {
      if (short <= 0) return;
      await rm(file, { force: true });
      short -= sizes[at]!;
    }
  }

  /** Deletes partial files that a killed process left. A recent one is kept, as it may be another process's. */
  private async clearUnfinished(): Promise<void> {
    for (const name of await readdir(this.folder)) {
      const file = join(this.folder, name);
      if (name.includes(".part") && (await stat(file)).mtimeMs < this.now() - DAY / 24)
        await rm(file, { force: true });
    }
  }
}
