/** The build puts each thread beside this file. Before the build they are TypeScript, which needs a loader. */
export const threadAt = (name: "sqlite-thread" | "sqlite-copy-thread"): URL =>
  new URL(
    import.meta.url.endsWith(".ts") ? `../../../.tools/${name}.mjs` : `${name}.js`,
    import.meta.url,
  );
