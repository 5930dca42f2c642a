/** The URL of a thread's script. The build puts each beside this file; unbuilt TypeScript needs a loader. */
export const threadAt = (name: "sqlite-thread" | "sqlite-copy-thread"): URL =>
  new URL(
    import.meta.url.endsWith(".ts") ? `../../../.tools/${name}.mjs` : `${name}.js`,
    import.meta.url,
  );
