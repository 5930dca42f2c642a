/** A Vite plugin: the page carries its own styles and `client/shell/early.ts`, so it shows after one round trip. */
import { createHash } from "node:crypto";
import { basename } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";

const LINK = '<link rel="stylesheet" href="./layout.css" />';
const STYLES = "<!-- styles -->";
const NO_BUILD = 'name="build" content=""';

/** What `client/shell/early.ts` asks for ahead of time. */
function filesIn(bundle: Rolldown.OutputBundle, page: string): object {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const from = (place: string) => chunks.filter((each) => each.facadeModuleId?.includes(place));
  const scene = from("client/sheet/scene/start.ts")[0]!;
  const fonts = Object.keys(bundle).filter((name) => name.endsWith(".woff2"));
  return {
    languages: Object.fromEntries(
      from("shared/strings/languages/").map((each) => [
        basename(each.facadeModuleId!, ".ts"),
        each.fileName,
      ]),
    ),
    sheet: [scene.fileName, ...scene.imports.filter((name) => !page.includes(name))],
    fonts,
  };
}

async function inlineInto(
  page: string,
  bundle: Rolldown.OutputBundle,
  early: string,
): Promise<string> {
  const name = Object.keys(bundle).find((each) => /layout-.*\.css$/.test(each))!;
  const styles = String((bundle[name] as Rolldown.OutputAsset).source).replaceAll(
    "url(./",
    "url(./assets/",
  );
  const [script] = (await build({
    configFile: false,
    logLevel: "warn",
    define: { FILES: JSON.stringify(filesIn(bundle, page)) },
    build: { write: false, lib: { entry: early, formats: ["iife"], name: "early" } },
  })) as Rolldown.RolldownOutput[];
  const files = [page, script!.output[0].code, ...Object.keys(bundle).toSorted()];
  return page
    .replace(
      NO_BUILD,
      `name="build" content="${createHash("sha256").update(files.join()).digest("hex").slice(0, 12)}"`,
    )
    .replace(STYLES, () => `<style>${styles}</style>`)
    .replace("</body>", () => `<script>${script!.output[0].code}</script></body>`);
}

/** The styles are built as an input of their own, or a script that came later would fetch them again. */
export const firstPaint = (early: string): Plugin[] => [
  {
    name: "first-paint-place",
    apply: "build",
    transformIndexHtml: { order: "pre", handler: (page) => page.replace(LINK, STYLES) },
  },
  {
    name: "first-paint",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler: (page, { bundle }) => inlineInto(page, bundle!, early),
    },
  },
];
