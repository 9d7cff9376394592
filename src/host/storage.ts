import { messageOf } from "../store/errors.ts";
import { openStore, type Store, type StoreAddress } from "../store/store.ts";
import { badSetting } from "./env-file.ts";
import { EXIT, Stop } from "./stop.ts";

/** Failures that pass by themselves: the network, a lock, a server that is starting or stopping. */
const PASSING =
  /ECONN|ETIMEDOUT|EAI_AGAIN|UNREACH|timeout|locked|terminat|starting up|shutting down|recovery|too many/i;

/** Opens the store, or stops with what the host can do about it. */
export async function connectStore(address: StoreAddress): Promise<Store> {
  try {
    return await openStore(address);
  } catch (error) {
    const cause = messageOf(error).split("\n")[0] ?? "";
    const fix =
      address.kind === "sqlite"
        ? `Check that ${address.path} is a craps store or a new file, and that this user can write to its folder.`
        : "Check its host, port, user, password and database, and that the server is running.";
    const stop = badSetting("STORE_URL", `names a store that cannot be opened (${cause})`, fix);
    throw PASSING.test(cause) ? new Stop(EXIT.unavailable, stop.message) : stop;
  }
}
