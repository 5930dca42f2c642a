/** The route that the Colyseus SDK calls for a seat, answered here so that it can be guarded. */
import { createAuthContext, ErrorCode, matchMaker } from "@colyseus/core";
import { json, Router } from "express";
import { normaliseCode } from "../../shared/codes.ts";
import { HttpError } from "./errors.ts";

/** `create` is left out: it would make a second room with the same code. */
const METHODS = ["joinOrCreate", "join", "joinById", "reconnect"];
const MAX_BODY = "8kb";

export function matchmakeRoutes(): Router {
  return Router().post("/:method/:name", json({ limit: MAX_BODY }), async (request, response) => {
    const { method } = request.params;
    if (!METHODS.includes(method)) {
      throw new HttpError(ErrorCode.MATCHMAKE_NO_HANDLER, "Use joinOrCreate with a room code.");
    }

    if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN) {
      throw new HttpError(503, "The server is restarting.");
    }

    let { name } = request.params;
    const options = { ...(request.body as object) };
    if (method === "joinById") {
      name = normaliseCode(name) ?? name;
      Object.assign(options, { code: name });
    }

    const context = createAuthContext({ headers: {} });
    try {
      response.json(await matchMaker.controller.invokeMethod(method, name, options, context));
    } catch (error) {
      const { code, message } = error as { code: number; message: string };
      throw new HttpError(code >= 400 && code < 600 ? code : 500, message);
    }
  });
}
