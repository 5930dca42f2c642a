/** Copies plain data into Colyseus's schema, field by field. Colyseus sends only what differs. */
import { type ArraySchema, Metadata, type Schema } from "@colyseus/schema";
import { dequal } from "dequal";
import { sameStone, type Stone } from "../../shared/curling/stones.ts";

type Model = new () => Schema;
type FieldType = string | Model | { readonly array?: string | Model };
type Fields = Record<string, unknown>;

/** Fields that clients treat as a whole, so a change gives them a new object. All others change in place. */
const REPLACED = new Set([
  "lastShot",
  "lastEnd",
  "buttonDraw",
  "said",
  "pause",
  "previous",
  "conditions",
  "computer",
  "scoreboard",
  "requests",
]);

const fieldTypes = new Map<unknown, Record<string, FieldType>>();

function fieldsOf({ constructor }: Schema): Record<string, FieldType> {
  if (!fieldTypes.has(constructor)) fieldTypes.set(constructor, Metadata.getFields(constructor));
  return fieldTypes.get(constructor)!;
}

/** Sets the fields in `names`, or else all of them. Maps are skipped, since their owners update them. */
export function sync<Synced extends Schema>(
  synced: Synced,
  plain: object,
  names?: readonly string[],
): Synced {
  const [types, target] = [fieldsOf(synced), synced as Fields];
  for (const name of names ?? Object.keys(types)) {
    const [type, was, value] = [types[name]!, target[name], (plain as Fields)[name]];
    if (typeof type !== "object") {
      const next = updated(type, was, value, REPLACED.has(name));
      if (next !== was) target[name] = next;
    } else if (name === "stones")
      syncStones(was as ArraySchema, type.array as Model, value as Stone[]);
    else if (type.array)
      syncList(was as ArraySchema, type.array, value as unknown[], REPLACED.has(name));
  }
  return synced;
}

/** The value to store in place of `was`, which may be `was` itself. */
function updated(type: string | Model, was: unknown, value: unknown, replaced: boolean): unknown {
  if (typeof type === "string" || value === undefined) return value;
  const old = was as Schema | undefined;
  if (!replaced) return sync(old ?? new type(), value as object);
  if (old && sources.get(old) === value) return old;
  const fresh = sync(new type(), value as object);
  const kept = old && dequal(old.toJSON(), fresh.toJSON()) ? old : fresh;
  sources.set(kept, value);
  return kept;
}

/** The plain data from which each replaced object was made. It never changes, so it need not be compared again. */
const sources = new WeakMap<Schema, unknown>();

/** Updates a list, keeping the leading items that have not changed. */
function syncList(
  list: ArraySchema,
  type: string | Model,
  values: readonly unknown[],
  replaced: boolean,
): void {
  const items = values.map((value, at) => updated(type, list[at], value, replaced));
  const firstChange = items.findIndex((item, at) => item !== list[at]);
  const kept = firstChange < 0 ? items.length : firstChange;
  while (list.length > kept) list.pop();
  if (kept < items.length) list.push(...items.slice(kept));
}

/** Updates stones in place, so that a client's callbacks see one object for a stone's whole life. */
function syncStones(list: ArraySchema, type: Model, stones: readonly Stone[]): void {
  const before = stonesShown.get(list);
  stonesShown.set(list, stones);
  const same =
    before?.length === stones.length && stones.every((s, at) => sameStone(s, before[at]!));
  if (!same)
    for (let at = list.length - 1; at >= 0; at--)
      if (!twinIn(stones, list[at], at)) list.splice(at, 1);
  stones.forEach((stone, at) => {
    if (same && liesAlike(stone, before[at]!)) return;
    const known = twinIn(list, stone, at);
    if (!known) return void list.push(sync(new type(), stone));
    known.x = stone.x;
    known.y = stone.y;
    known.angle = stone.angle;
  });
}

/**
 * The stones last written to each list. In a frame most are at rest, and finding that out here, and not from
 * the schema, halves the cost of writing them.
 */
const stonesShown = new WeakMap<ArraySchema, readonly Stone[]>();

const liesAlike = (a: Stone, b: Stone): boolean =>
  a.x === b.x && a.y === b.y && a.angle === b.angle;

/** Finds `stone` in `list`. Index `at` is tried first, since the order is nearly always the same. */
function twinIn<Twin extends Stone>(
  list: ArraySchema<Twin> | readonly Twin[],
  stone: Stone,
  at: number,
): Twin | undefined {
  const likely = list[at];
  return likely && sameStone(likely, stone) ? likely : list.find((each) => sameStone(each, stone));
}
