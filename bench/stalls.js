// Preloaded into a bot. Each SIGUSR2 prints the longest that its main thread was held since the one before.
import { monitorEventLoopDelay } from "node:perf_hooks";

const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
process.on("SIGUSR2", () => {
  console.log(`held ${delay.max / 1e6}`);
  delay.reset();
});
