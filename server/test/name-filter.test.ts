import assert from "node:assert/strict";
import { seeded } from "../../shared/random.ts";
import { curlerName, rinkName } from "../../shared/tour/names.ts";
import { isFitForStrangers } from "../process/name-filter.ts";

const listOf = (names) => names.split(/,\s*/);

describe("the filter for names that strangers see", () => {
  it("lets ordinary surnames and places through", () => {
    const names =
      listOf(`Scunthorpe, Penistone, Sussex, Essex Rocks, Middlesex CC, Cockermouth, Clitheroe, Lightwater, Arsenal,
      Assiniboia, Assisi, Cumbernauld, Cumberland, Coquitlam, Fukuoka, Fukuhara, Fukunaga, Fukuchi, Fuchs, Cuming, Dickes, Fukushima, Nigeria, Montenegro, Shitterton, Bitche,
      Hancock, Cockburn, Babcock, Peacock, Cocker, Dickinson, Dickens, Dick Smith, Van Dyke, Cummings, Cumming, Titus, Titmuss,
      Kuntz, Fagan, Fanny Sjöberg, Sexton, Wankel, Matsushita, Yamashita, Dikshit, Hooker, Lipschitz, Glasscock, McCumber,
      Annal, Analiese, Cassidy, Bass, Butts, Gaylord, Semenov, Raper, Pissarro, Dominique, Putnam, Vaginay, Hitchcock,
      The Bass Hitters, Pen Is Mightier, Class of 69, Team 455, Spicer, Hoare, Hore, Boner, Weiner, Coon, Gook, Ana L, Niger`);
    const random = seeded(1);
    const madeUp = Array.from({ length: 500 }, () => [
      rinkName(random),
      curlerName(random, []),
    ]).flat();
    assert.deepEqual(
      [...names, ...madeUp].filter((name) => !isFitForStrangers(name)),
      [],
    );
  });

  it("stops rude words, however they are dressed, in both languages", () => {
    const names =
      listOf(`Fuck Off, motherfuckers, FUUUCK, f u c k, F.U.C.K., sh1t, Shit!, $hit Sweepers, TheShitShow, Shitheads,
      motherf*cker, sonofab1tch, Faggots, Bullshit, Shitty, Cunts, c\u200bunt, ｆｕｃｋ, Wankers, b1tches, Assholes, Dickhead, Big Cock 69, Enculé, Les Connards, Salopes, Merde`);
    assert.deepEqual(names.filter(isFitForStrangers), []);
  });
});
