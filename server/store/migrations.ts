/**
 * Kysely's own migrator takes no lock and no transaction on SQLite, so a crash or two processes
 * starting together could leave half a schema. Here all the steps that are due are one transaction.
 */
import { sql, type Kysely } from "kysely";
import { StartupError } from "../process/config.ts";
import type { Tables } from "./tables.ts";

type Migration = readonly string[];

/** SQL that turns a version 8 `name_key` into its version 9 form, with plain quotes and dashes. */
const FOLDED_KEY = Object.entries({
  "''": [..."’‘‚‛ʼ`′", " \u0301"],
  '"': [..."“”„«»"],
  "-": [..."‐‒–—―−"],
})
  .flatMap(([plain, marks]) => marks.map((mark) => `'${mark}', '${plain}'`))
  .reduce((key, change) => `replace(${key}, ${change})`, "players.name_key");

/** Entry `n` takes the tables from version `n` to `n + 1`. A released entry never changes. */
export const MIGRATIONS: readonly Migration[] = [
  [
    `create table matches (
      id text primary key, code text not null, round integer not null, header text not null,
      stage text not null, touched_at bigint not null, unique (code, round))`,
    `create index matches_by_age on matches (stage, touched_at)`,
    `create table actions (
      match_id text not null references matches (id) on delete cascade, seq integer not null,
      writer text not null, body text not null, primary key (match_id, seq))`,
    `create table seats (
      code text not null, device text not null, member integer not null, name text not null,
      seat text not null, listed integer not null, primary key (code, device))`,
    `create table probe (id integer primary key, filler text not null)`,
  ],
  [
    `create table analyses (
      match_id text primary key references matches (id) on delete cascade, body text not null)`,
  ],
  [
    `create table secrets (name text primary key, value text not null)`,
    `create table players (
      id text primary key, name text not null, name_key text not null unique, password text not null,
      rating integer not null, wins integer not null, losses integer not null, played integer not null)`,
    `create index ladder on players (played, rating desc, id)`,
    `create table sessions (id text primary key, player_id text not null references players (id) on delete cascade)`,
    `create index sessions_by_player on sessions (player_id)`,
    `create table engagements (
      player_id text primary key references players (id), match_id text not null, code text not null, missing_since bigint)`,
    `create index engagements_by_match on engagements (match_id)`,
    `create table results (
      player_id text not null references players (id) on delete cascade, match_id text not null,
      opponent_id text not null, change integer not null, finished_at bigint not null, primary key (player_id, match_id))`,
    `create table gains (
      player_id text not null references players (id) on delete cascade, week integer not null,
      gain integer not null, primary key (player_id, week))`,
    `create index gains_by_week on gains (week, gain desc)`,
  ],
  [
    `create table rematches (
      match_id text not null references matches (id) on delete cascade, team integer not null,
      primary key (match_id, team))`,
    `create table places (
      player_id text primary key references players (id) on delete cascade, code text not null,
      since bigint not null, held_until bigint not null)`,
    `create table locks (name text primary key)`,
    `alter table engagements add column closed_by_host integer not null default 0`,
  ],
  [
    `create table events (
      id text primary key, version integer not null, body text not null, key_hash text not null,
      secret text not null, payer text not null, hosted integer not null, touched_at bigint not null)`,
    `create index events_hosted on events (hosted)`,
    `create index events_by_age on events (touched_at)`,
    `create table games (
      match_id text primary key references matches (id) on delete cascade,
      event_id text not null references events (id) on delete cascade, awaited integer not null)`,
    `create index games_by_event on games (event_id)`,
    `create index games_awaited on games (awaited)`,
  ],
  [
    `create table subscriptions (
      device text primary key, entrant text not null,
      session_id text references sessions (id) on delete set null, endpoint text not null,
      p256dh text not null, auth text not null, language text not null, contact text not null,
      not_before bigint not null, touched_at bigint not null)`,
    `create index subscriptions_by_entrant on subscriptions (entrant)`,
    `create index subscriptions_by_session on subscriptions (session_id)`,
    `create index subscriptions_by_age on subscriptions (touched_at)`,
    `create table notices (
      device text not null references subscriptions (device) on delete cascade, code text not null,
      stamp text not null, body text not null, due_at bigint, attempts integer not null,
      made_at bigint not null, primary key (device, code))`,
    `create index notices_due on notices (due_at)`,
    `create index notices_by_age on notices (made_at)`,
  ],
  [`alter table actions add column packed bytea`],
  [
    `create table settings (name text primary key, value text not null)`,
    `create table endings (match_id text primary key, noted_at bigint not null)`,
    `insert into endings select match_id, 0 from engagements union select match_id, 0 from games
      where awaited = 1 and exists (select seq from actions where actions.match_id = games.match_id)`,
    `drop index games_awaited`,
    `alter table matches add column in_event integer not null default 0`,
    `update matches set in_event = 1 where id in (select match_id from games)`,
    `drop index matches_by_age`,
    `create index matches_by_age on matches (in_event, stage, touched_at)`,
    `create table rooms (code text primary key, seats text not null)`,
    `alter table seats add column since bigint`,
    `alter table seats add column left_at bigint`,
    `alter table seats add column rights text`,
    `alter table notices add column result text`,
    `alter table notices add column delivered integer not null default 0`,
    `create index subscriptions_by_auth on subscriptions (auth)`,
    `create table parcels (code_hash text primary key, body text not null, expires_at bigint not null)`,
    `create index parcels_by_age on parcels (expires_at)`,
    `create table copies (
      device text primary key,
      original text not null,
      parent text not null,
      maker text not null,
      sealed text not null,
      touched_at bigint not null
    )`,
    `create index copies_by_original on copies (original)`,
    `create index copies_by_parent on copies (parent)`,
    `create index copies_by_maker on copies (maker)`,
    `create index copies_by_age on copies (touched_at)`,
    `alter table subscriptions add column original text`,
    `create index subscriptions_by_original on subscriptions (original)`,
  ],
  [
    // Of names that now read alike, one takes the new key, and the others keep their own.
    `update players set name_key = ${FOLDED_KEY}
      where id in (select min(id) from players where name_key <> ${FOLDED_KEY} group by ${FOLDED_KEY})
      and not exists (select 1 from players twin where twin.name_key = ${FOLDED_KEY})`,
  ],
  [
    `create table lessons (
      id text primary key,
      key_hash text not null,
      revision integer not null,
      body text not null,
      touched_at bigint not null
    )`,
    `create index lessons_by_age on lessons (touched_at)`,
    `create table lesson_steps (
      lesson_id text not null references lessons (id) on delete cascade,
      step text not null,
      tried integer not null default 0,
      made integer not null default 0,
      primary key (lesson_id, step)
    )`,
  ],
  [
    `create table rinks (
      id text primary key,
      key_hash text not null,
      player_id text references players (id) on delete set null,
      version integer not null,
      body text not null,
      copy text not null,
      band text,
      strength integer not null,
      lot integer not null,
      due_at bigint,
      unplayed_since bigint
    )`,
    `create index rinks_by_lot on rinks (band, lot)`,
    `create index rinks_by_strength on rinks (band, strength)`,
    `create index rinks_by_player on rinks (player_id)`,
    `create index rinks_due on rinks (due_at)`,
    `create index rinks_unplayed on rinks (unplayed_since)`,
    `create table tour_games (
      rink_id text not null references rinks (id) on delete cascade,
      number integer not null,
      rival_id text,
      won integer not null,
      finished_at bigint not null,
      body text not null,
      primary key (rink_id, number)
    )`,
    `create index tour_games_by_rival on tour_games (rival_id, finished_at, won)`,
    `create table tour_weeks (
      rink_id text not null references rinks (id) on delete cascade,
      week integer not null,
      points integer not null,
      beaten text not null,
      changed_at bigint not null,
      primary key (rink_id, week)
    )`,
    `create index tour_weeks_by_points on tour_weeks (week, points desc, changed_at)`,
    `create index tour_weeks_by_age on tour_weeks (changed_at)`,
  ],
  [
    `alter table events add column remind_at bigint`,
    `alter table events add column listing text`,
    `alter table events add column listed_as text`,
    `alter table events add column listed_at bigint`,
    `create index events_to_remind on events (remind_at)`,
    `create index events_listed on events (listed_as, listed_at)`,
    `create table bans (kind text not null, id text not null, primary key (kind, id))`,
    `create table reports (
      kind text not null,
      id text not null,
      reporter text not null,
      note text not null,
      made_at bigint not null,
      primary key (kind, id, reporter)
    )`,
    `create index reports_by_age on reports (made_at)`,
  ],
];

/** Any number will do, as long as every process takes the same one. */
const POSTGRES_LOCK = 0x686f67;

/** The settings of a new database. An upgraded one deletes no played match until `keepDays` is set. */
const FIRST_SETTINGS = [{ name: "keepDays", value: "90" }];

interface Options {
  readonly migrations?: readonly Migration[];
  /** Called with the tables' version, or 0 if there are none, while nobody else can write. It may throw. */
  beforeUpgrade?(version: number): Promise<void>;
}

export async function migrate(
  db: Kysely<Tables>,
  engine: "sqlite" | "postgres",
  { migrations = MIGRATIONS, beforeUpgrade }: Options = {},
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    if (engine === "postgres")
      await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(tx);
    await sql`create table if not exists schema_version (version integer not null)`.execute(tx);
    const { version = 0 } =
      (await tx.selectFrom("schema_version").selectAll().executeTakeFirst()) ?? {};
    if (version > migrations.length) {
      throw new StartupError(
        `The database was written by a newer version of Hogline (its tables are version ${version}, ` +
          `and this one knows up to ${migrations.length}). Upgrade Hogline, or restore a backup.`,
      );
    }
    if (version === migrations.length) return;

    await beforeUpgrade?.(version);
    for (const statement of migrations.slice(version).flat()) await sql.raw(statement).execute(tx);
    if (version === 0) await tx.insertInto("settings").values(FIRST_SETTINGS).execute();
    await tx.deleteFrom("schema_version").execute();
    await tx.insertInto("schema_version").values({ version: migrations.length }).execute();
  });
}
