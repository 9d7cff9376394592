// Preloaded into a bot: each SIGUSR2 puts the host's clock a year ahead, or back again. WRONG=1 starts it ahead.
const YEAR_MS = 365 * 86_400_000;
const now = Date.now;
let wrong = Boolean(process.env.WRONG);

Date.now = () => now() + (wrong ? YEAR_MS : 0);
process.on("SIGUSR2", () => {
  wrong = !wrong;
  console.log(`The clock is ${wrong ? "wrong" : "right"}.`);
});
