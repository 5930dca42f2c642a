import type { Request, RequestHandler } from "express";

/** For a route whose answer is JSON that no cache may keep. */
export const answering =
  (answer: (request: Request) => Promise<object>): RequestHandler =>
  async (request, response) =>
    void response.set("Cache-Control", "no-store").json(await answer(request));
