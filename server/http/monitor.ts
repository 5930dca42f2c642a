import { monitor } from "@colyseus/monitor";
import type { RequestHandler } from "express";
import basicAuth from "express-basic-auth";

export const monitorRoutes = (password: string): RequestHandler[] => [
  basicAuth({ users: { admin: password }, challenge: true, realm: "Hogline monitor" }),
  monitor({
    columns: [
      "roomId",
      { metadata: "end" },
      { metadata: "score" },
      { metadata: "players" },
      "clients",
      "elapsedTime",
    ],
  }),
];
