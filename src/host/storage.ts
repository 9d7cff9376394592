import { STORE_SCHEMA } from "../app/records/schemas.ts";
import { openStore, type Store } from "../store/store.ts";
import { badSetting } from "./settings/env-file.ts";
import type { StoreSetting } from "./settings/store-address.ts";
import { Stop } from "./stop.ts";
import { diagnose } from "./store-faults.ts";

/** Opens the store, or stops with what the host can do about it. */
export async function connectStore(setting: StoreSetting, create: boolean = true): Promise<Store> {
  try {
    return await openStore(setting, STORE_SCHEMA, create);
  } catch (error) {
    const { cause, fix, exitCode } = diagnose(setting, create, error);
    const { message } = badSetting(setting.variable, `names a store that cannot be opened (${cause})`, fix);
    throw new Stop(exitCode, message);
  }
}
