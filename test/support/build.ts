import { execSync } from "node:child_process";

/** End-to-end tests run the compiled bot. */
export default function build() {
  execSync("npm run --silent build", { stdio: "inherit" });
}
