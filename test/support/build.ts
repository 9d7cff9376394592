import { execSync } from "node:child_process";

/** End-to-end tests run the compiled bot. */
export default function build() {
  // `npm run messages` writes types that the build needs, so it cannot wait for the build.
  if (process.env.npm_lifecycle_event !== "messages") execSync("npm run --silent build", { stdio: "inherit" });
}
