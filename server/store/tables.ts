/** The tables as they are today. Times are in ms since 1970. */
import type { Team } from "../../shared/curling/stones.ts";
import type { Kind } from "../../shared/protocol/club.ts";
import type { Seat } from "../../shared/protocol/room.ts";

/** How far a match has come, which decides how long it is kept. */
export const STAGES = ["opened", "seated", "played"] as const;
export type Stage = (typeof STAGES)[number];

/** The owner has `locked` or `unlocked` the seats, or a listed room has locked itself on becoming `full`. */
export type SeatLock = "open" | "full" | "locked" | "unlocked";

export interface Tables {
  schema_version: { version: number };
  /** What the host has chosen for this data. */
  settings: { name: string; value: string };
  matches: {
    id: string;
    code: string;
    /** Counts a room's matches from 1. The highest is the one that its link opens. */
    round: number;
    /** The record without its actions, as JSON. */
    header: string;
    stage: Stage;
    touched_at: number;
    /** 1 while the match has a row in `games`, so that expiry's index skips it. */
    in_event: number;
  };
  /** Matches whose end has yet to reach the ladder or their event. A row is written before the last action. */
  endings: { match_id: string; noted_at: number };
  /** The primary key is what keeps two processes from both appending to a match. */
  actions: {
    match_id: string;
    seq: number;
    /** Who wrote the row, so that a write whose answer was lost can be sent again. */
    writer: string;
    /** The action as JSON, in a row from before version 7. Otherwise it is empty. */
    body: string;
    /** The packed action. SQLite gives it back as an `ArrayBuffer`. */
    packed: Uint8Array | ArrayBuffer | null;
  };
  analyses: { match_id: string; body: string };
  /** The teams that have asked for a rematch of this match. */
  rematches: { match_id: string; team: Team };
  seats: {
    code: string;
    /** A hash of the device's secret. */
    device: string;
    member: number;
    name: string;
    seat: Seat;
    /** 0 if the player chose to leave, and so is not shown as away. */
    listed: number;
    /**
     * When the member first took a team. Null in a row from before version 8, where `member` gives the order.
     */
    since: number | null;
    /** When the member left. Null while they are here, or if the server was killed while they were. */
    left_at: number | null;
    /** What the member may do in the room, as JSON. */
    rights: string | null;
  };
  /** A room without a row has open seats, which lock by themselves if it is listed. */
  rooms: { code: string; seats: SeatLock };
  /** A device's storage on its way to another browser. Only its code opens the `body`. */
  parcels: { code_hash: string; body: string; expires_at: number };
  /** A secret that stands for another device's. Secrets are known by their hashes. */
  copies: {
    device: string;
    original: string;
    /** What the copy was made from: the original, or another copy. */
    parent: string;
    /** The browser that made the code. */
    maker: string;
    /** The original secret, encrypted so that only the copy opens it. */
    sealed: string;
    touched_at: number;
  };
  secrets: { name: string; value: string };
  players: {
    id: string;
    name: string;
    /** The name without case or variant letters, so that no two look alike. */
    name_key: string;
    /** A salted hash. */
    password: string;
    rating: number;
    wins: number;
    losses: number;
    /** 1 once the player is on the ladder. */
    played: number;
  };
  sessions: { id: string; player_id: string };
  /** The rated match that a player is in. Whoever deletes a match's two rows is the one to rate it. */
  engagements: {
    player_id: string;
    match_id: string;
    code: string;
    missing_since: number | null;
    /** 1 from when the host closes the room until a player is back in it. */
    closed_by_host: number;
  };
  /** Where a player is waiting for a rated opponent, or is on the way to one. */
  places: { player_id: string; code: string; since: number; held_until: number };
  /** Writing a row makes any other transaction that writes it wait. */
  locks: { name: string };
  results: {
    player_id: string;
    match_id: string;
    opponent_id: string;
    change: number;
    finished_at: number;
  };
  gains: { player_id: string; week: number; gain: number };
  /** An event is one row, and a change is stored only over the version that it was made from. */
  events: {
    id: string;
    version: number;
    body: string;
    /** The hash of the organiser's key. */
    key_hash: string;
    /** The secret from which the passes and the links are made. */
    secret: string;
    /** The share that pays for the event's games while nobody is at them. */
    payer: string;
    /** 1 while the event has a game that must go on with nobody there. */
    hosted: number;
    /** When the event was last in use. For a league this is in the future, after its last date. */
    touched_at: number;
    /** When a league next has a reminder to send. */
    remind_at: number | null;
    /**
     * The event's row on the club's page of events, as JSON. `listed_as` is its half of that page, and
     * `listed_at` is when it ended, or else last changed.
     */
    listing: string | null;
    listed_as: "open" | "over" | null;
    listed_at: number | null;
  };
  /** An event's matches, which are kept as long as the event. `awaited` is 1 until the event has the result. */
  games: { match_id: string; event_id: string; awaited: number };
  /**
   * Where a device receives pushes. The device is known by its hash in `seats`, its hash in events and its
   * sign-in.
   */
  subscriptions: {
    device: string;
    /** For a copy of a device, the hash under which `seats` has that device. */
    original: string | null;
    entrant: string;
    session_id: string | null;
    endpoint: string;
    p256dh: string;
    auth: string;
    language: string;
    /** How the push service may reach this server's host. */
    contact: string;
    /** The time before which the push service has asked to be sent nothing. */
    not_before: number;
    touched_at: number;
  };
  /** The latest news of a room for a device. It stays once sent, so that it is not sent again. */
  notices: {
    device: string;
    code: string;
    stamp: string;
    body: string;
    /** When to send the notice, or null once it is sent or seen. A sender postpones it to keep others off. */
    due_at: number | null;
    attempts: number;
    made_at: number;
    /** The `body` of a result that the device has not come to see. Later news repeats it. */
    result: string | null;
    /** 1 once the device has said that the call to this room has reached it. */
    delivered: number;
  };
  lessons: { id: string; key_hash: string; revision: number; body: string; touched_at: number };
  /** One row for each task that a lesson has now. Only counts are kept, and nothing of who tried. */
  lesson_steps: { lesson_id: string; step: string; tried: number; made: number };
  /** A change is stored only over the version that it was made from. */
  rinks: {
    id: string;
    key_hash: string;
    /** The account that holds the rink. */
    player_id: string | null;
    version: number;
    body: string;
    /**
     * The copy that others play against: the rink as it last stood with five players. `strength` is the
     * copy's.
     */
    copy: string;
    strength: number;
    /** The tier in which others meet the copy, once the rink has played. */
    band: string | null;
    /** A random number, used to draw a few rinks from a band. */
    lot: number;
    /** When the rink's open game is next to be checked. */
    due_at: number | null;
    unplayed_since: number | null;
  };
  /** A rink's history. `rival_id` is the rink whose copy it met. */
  tour_games: {
    rink_id: string;
    number: number;
    rival_id: string | null;
    won: number;
    finished_at: number;
    body: string;
  };
  /** `beaten` lists the strengths that make up the `points`. */
  tour_weeks: { rink_id: string; week: number; points: number; beaten: string; changed_at: number };
  /** What the host has banned. The thing itself is kept, so that the ban can be lifted. */
  bans: { kind: Kind; id: string };
  /** One for each thing and each address that has reported it. `reporter` is a few letters of a hash. */
  reports: { kind: Kind; id: string; reporter: string; note: string; made_at: number };
  /** Written only to learn whether writing works. */
  probe: { id: number; filler: string };
}
