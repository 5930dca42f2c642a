/** The heavy visitor, in a process of its own so that it does not hold up the measuring. */
import { LOADS } from "./loads.ts";
import { Visitor } from "./visitor.ts";

const [url, name] = process.argv.slice(2);
const visitor = new Visitor(url!, "192.0.2.1");
console.warn = () => {};
process.on("disconnect", () => process.exit()).on("message", () => process.send!(visitor.refused));
process.send!("ready");
void LOADS[name!]!(visitor);
