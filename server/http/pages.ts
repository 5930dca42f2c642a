import { basename, dirname } from "node:path";
import express, { type RequestHandler } from "express";

/** Serves what Vite built. Names under `assets` carry a hash, so those files never change. */
export const builtPages = (folder: string): RequestHandler =>
  express.static(folder, {
    setHeaders(response, path) {
      const hashed = basename(dirname(path)) === "assets";
      response.set("Cache-Control", hashed ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
