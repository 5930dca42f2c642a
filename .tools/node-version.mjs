/**
 * Stops with one line on a Node that `engines` in package.json leaves out, for which the build's
 * native parts are not installed. It runs before anything is installed, so it uses no package.
 * @type {() => void}
 */
export function requireKnownNode() {
  const { node } = process.versions;
  const [major, minor] = node.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  console.error(`hogline: This is Node ${node}. Use 20.19 or a later 20, or 22.12 or later.`);
  process.exit(1);
}
