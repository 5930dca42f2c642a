/** Anyone may read a lesson. Its key, from which its id is made, changes it and sees how people did. */
import { type Request, Router } from "express";
import { Refused } from "../../shared/problems.ts";
import { savedLesson, tries } from "../../shared/protocol/lessons.ts";
import { parse } from "../../shared/protocol/messages.ts";
import { isLessonId, isLessonKey, lessonIdFor } from "../../shared/puzzles/lesson-ids.ts";
import { LESSON_LIMITS } from "../../shared/puzzles/lesson.ts";
import { bearerOf } from "../http/bearer.ts";
import { jsonBody, jsonUpTo } from "../http/body.ts";
import { checkMember } from "../http/members.ts";
import { perAddress } from "../http/rate-limit.ts";
import { hashOf } from "../process/secrets.ts";
import type { Services } from "../services.ts";
import type { Tables } from "../store/tables.ts";
import { keptIn, LessonStore } from "./store.ts";

type Row = Tables["lessons"];
/** What a lesson's rows cost beside its text, in bytes. */
const OVERHEAD = 2000;
/** Rewriting a lesson costs at least this fraction of its size, even if it does not grow. */
const REWRITE = 0.01;

/** The request's key, which must be the lesson's key if the lesson exists. */
function keyIn(request: Request, row?: Row): string {
  const key = bearerOf(request);
  if (!isLessonKey(key) || (row && row.key_hash !== hashOf(key)))
    throw new Refused({ code: "needsLessonKey" });
  return key;
}

export function lessonRoutes({ config, store, shares, club }: Services): Router {
  const lessons = new LessonStore(store.database);
  const [reads, changes] = [perAddress(config, "lessonReads"), perAddress(config, "lessonChanges")];

  async function load({ params }: Request): Promise<Row> {
    const id = String(params.id).toLowerCase();
    club.refuseIfBanned("lesson", id);
    const row = isLessonId(id) && (await lessons.read(id));
    if (!row) throw new Refused({ code: "noSuchLesson" });
    return row;
  }

  async function loadOwn(request: Request): Promise<Row> {
    const row = await load(request);
    keyIn(request, row);
    return row;
  }

  async function save(request: Request): Promise<{ id: string; revision: number }> {
    const id = lessonIdFor(keyIn(request));
    club.refuseIfBanned("lesson", id);
    const { lesson, revision } = parse(savedLesson, request.body);
    const [old, body] = [await lessons.read(id), JSON.stringify(lesson)];
    const key = keyIn(request, old);
    if (!old) checkMember(request, club);
    // An answer may have been lost, so the same lesson again is no conflict.
    if (old?.body === body) return { id, revision: old.revision };

    const { allowances } = shares.of(request);
    const growth = Buffer.byteLength(body) - (old ? Buffer.byteLength(old.body) : -OVERHEAD);
    if (!allowances.take("lessons"))
      throw new Refused({ code: "tooManyRequests", what: "lessons", seconds: 3600 });
    if (old && old.revision !== revision) throw new Refused({ code: "lessonChanged" });
    const next = (old?.revision ?? 0) + 1;
    await lessons.write(id, hashOf(key), next, lesson);
    allowances.owe("lessons", Math.max(growth, REWRITE * Buffer.byteLength(body)));
    return { id, revision: next };
  }

  return Router()
    .post("/", changes, jsonUpTo(LESSON_LIMITS.bytes), async (request, response) => {
      response.json(await save(request));
    })
    .get("/:id", reads, async (request, response) => {
      response.json(keptIn(await load(request)));
    })
    .get("/:id/tries", reads, async (request, response) => {
      response.json(await lessons.tries(keptIn(await loadOwn(request))));
    })
    .post("/:id/tries", reads, jsonBody, async (request, response) => {
      const { tried, made } = parse(tries, request.body);
      await lessons.count((await load(request)).id, tried, made);
      response.json({});
    })
    .post("/:id/delete", changes, async (request, response) => {
      await lessons.delete((await loadOwn(request)).id);
      response.json({});
    });
}
