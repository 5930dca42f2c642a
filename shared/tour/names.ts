/** Made-up names. A face is drawn apart from its name, so the given names suit anyone. */
import { givenName, splitAtSpaces } from "../curling/names.ts";
import { pick, type Random } from "../random.ts";

const GIVEN = splitAtSpaces(`
  Addie Ade Aki Alex Ali Andy Ari Ash Aubrey Avery Bailey Billie Blair Bo Bryn Cam Camille Carey
  Casey Charlie Chris Claude Cory Dale Dana Dara Devon Dom Drew Eden Eli Ellis Emery Fran Frankie
  Gale Glenn Hao Harley Haru Hollis Ira Jackie Jamie Jay Jean Jesse Ji-woo Jo Jody Jordan Jules Kai
  Kelly Kerry Kim Kiran Kit Lane Lee Leslie Lindsay Logan Lou Mackie Marley Max Mel Micah Mika Min
  Morgan Nat Nicky Noa Noor Pat Quinn Rae Remy Ren Riley Robin Rory Rowan Sam Sandy Sasha Shay Sky
  Sol Stevie Tam Toni Val Wren Yuki`);

const FAMILY = splitAtSpaces(`
  Aho Ames Arnott Baird Banda Beck Bell Berg Birch Blais Bose Brodie Brun Cho Colle Costa Craik Dahl
  Das Diaz Doig Doyle Dube Eide Ek Faber Falk Finch Frey Gagne Gill Gow Gray Haas Han Hart Hay Holm
  Huang Imai Innes Ito Joshi Kane Katz Kerr Khan Koch Laird Lam Lavoie Lind Lowe Lund Mair Malik
  Mori Moss Muir Nagy Ness Noel Novak Nyman Ogg Okoro Orr Ouellet Park Pike Quist Rao Reid Riva Roth
  Roy Ruiz Sato Shaw Silva Singh Sloan Stahl Tait Tran Ueda Ure Vega Vik Voss Watt Weir Wong Yoon Zeller`);

const PLACES = splitAtSpaces(`
  Alder Ardle Aspen Birch Boreal Bracken Cairn Cedar Copper Corrie Fjord Flint Frost Glen Granite
  Harbour Heather Juniper Larch Loch Maple Moraine North Pebble Prairie Rowan Slate Spruce Summit
  Tarn Tundra Willow`);

const CREATURES = splitAtSpaces(`
  Badgers Bears Beavers Bison Caribou Eiders Elks Falcons Foxes Geese Grouse Hares Herons Huskies
  Jays Loons Lynx Martens Moose Narwhals Orcas Otters Owls Pikes Puffins Ravens Seals Stags Stoats
  Terns Wolves Wrens`);

/** No two on a rink share a given name, since they go by that on the ice. */
export function curlerName(random: Random, beside: readonly { name: string }[]): string {
  const free = GIVEN.filter((given) => !beside.some(({ name }) => givenName(name) === given));
  return `${pick(random, free)} ${pick(random, FAMILY)}`;
}

export const rinkName = (random: Random): string =>
  `${pick(random, PLACES)} ${pick(random, CREATURES)}`;
