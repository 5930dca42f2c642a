import usual from "../../../../vite.config.ts";

export default { define: usual.environments.client.define };
