const LOOK_EVERY_MS = 250;

/**
 * npx runs craps under a shell, and passes SIGTERM to that shell alone, which dies without passing it on. So when the
 * shell has gone, craps takes the signal as its own. Any other parent may leave on purpose, as with nohup.
 */
export function stopWithNpmShell(): void {
  if (!/^["']?craps["']?( start)?$/.test(process.env.npm_lifecycle_script ?? "")) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && process.kill(process.pid, "SIGTERM"), LOOK_EVERY_MS).unref();
}
