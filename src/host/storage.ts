import { messageOf, StoreDown } from "../store/errors.ts";
import { openStore, type Store, type StoreAddress } from "../store/store.ts";
import { badSetting } from "./env-file.ts";
import { EXIT, Stop } from "./stop.ts";

/** A lock or a server that is down may pass by itself. A wrong URL, password, database or right will not. */
function mayPass(address: StoreAddress, error: unknown): boolean {
  if (!(error instanceof StoreDown)) return false;
  const code = String((error.cause as NodeJS.ErrnoException | undefined)?.code);
  return address.kind === "postgres" ? !/^(ERR_INVALID_URL|28|3D|3F|42)/.test(code) : code.startsWith("SQLITE_BUSY");
}

/** Opens the store, or stops with what the host can do about it. */
export async function connectStore(address: StoreAddress, create: boolean = true): Promise<Store> {
  try {
    return await openStore(address, create);
  } catch (error) {
    const cause = messageOf(error).split("\n")[0] ?? "";
    const fix =
      address.kind === "sqlite"
        ? `Check that ${address.path} is a craps store${create ? " or a new file" : ""}, and that this user can write to its folder.`
        : "Check its host, port, user, password and database, and that the server is running.";
    const stop = badSetting("STORE_URL", `names a store that cannot be opened (${cause})`, fix);
    throw mayPass(address, error) ? new Stop(EXIT.unavailable, stop.message) : stop;
  }
}
