import { PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** The young generation's size. In a smaller one, the objects of actions under way would be moved to the old generation. */
const YOUNG_BYTES = 16 * 2 ** 20;

/**
 * V8 sizes its heap for the machine, and lets garbage pile up to several times the little that the bot keeps.
 * This does from inside what `node` flags would, so it holds however the bot is run. `load` imports the libraries.
 */
export async function inSmallHeap<T>(load: () => Promise<T>): Promise<T> {
  setFlagsFromString("--heap-growing-percent=30");
  // Optimising the WebAssembly in the HTTP parser takes 10 MB, for no gain that shows.
  setFlagsFromString("--liftoff-only");
  // So little survives in the young generation that waking other threads costs more than they save.
  setFlagsFromString("--no-parallel-scavenge");

  // The young generation's limit is fixed before any code runs, but its growth can be stopped and started.
  let factor = 0;
  const setGrowth = (wanted: number): void => {
    if (wanted !== factor) setFlagsFromString(`--semi-space-growth-factor=${wanted}`);
    factor = wanted;
  };
  setGrowth(1);
  // Optimising Node's module loader takes 10 MB, which is never given back.
  setFlagsFromString("--no-opt");
  const loaded = await load();
  setFlagsFromString("--opt");
  new PerformanceObserver(() => {
    const young = getHeapSpaceStatistics().find((space) => space.space_name === "new_space");
    setGrowth((young?.space_size ?? 0) < YOUNG_BYTES ? 2 : 1);
  }).observe({ entryTypes: ["gc"] });
  return loaded;
}
