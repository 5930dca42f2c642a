import { expose } from "comlink";
import { engine } from "./engine.ts";

expose(engine);
// Rapier has been compiled by now. Whatever the page had sent before that would have been lost.
postMessage("ready");
