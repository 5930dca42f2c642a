/** A page with two sheets on it, which a test can change through `window.show`. */
import { signal } from "@preact/signals";
import { practiceMatch } from "../../../../shared/match/practice.ts";
import "../../../layout.css";
import { stateOf } from "../../../sheet/match-state.ts";
import { mountSheet } from "../../../sheet/mount.ts";
import { pictureOf } from "../../../sheet/picture.ts";

function viewOf(stones) {
  const state = stateOf(practiceMatch({ stones, team: 1, left: 1, rules: "classic" }));
  return { state, picture: pictureOf(state, 1, undefined), headline: "", status: () => [] };
}

const views = [0, 1].map((index) => {
  const element = document.body.appendChild(document.createElement("div"));
  element.id = `sheet${index}`;
  Object.assign(element.style, { float: "left", width: "360px", height: "560px" });
  const view = signal(viewOf([]));
  mountSheet(element, { view, stonesNow: () => [] });
  return view;
});

window.show = (index, stones) => void (views[index].value = viewOf(stones));
