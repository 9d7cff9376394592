import { badSetting, inHome, readText, unwrapped } from "./env-file.ts";
import { requireExpanded } from "./unexpanded.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "does not exist",
  EACCES: "this user may not read",
  EISDIR: "is a folder",
  ERR_ENCODING_INVALID_ENCODED_DATA: "is not UTF-8",
};

/** A setting, or else the text of the file that `<name>_FILE` names, which is how Docker passes secrets. */
export function secretOf(variables: Record<string, string>, name: string): string | undefined {
  const pointer = `${name}_FILE`;
  const [value, path] = [variables[name], variables[pointer]];
  if (!path) return value;
  if (value) throw badSetting(name, `and ${pointer} are both set`, "Remove one of them.");
  // The path is never shown, since a host may have put the secret itself there.
  const unfit = (cause: string): Error =>
    badSetting(pointer, `names a file that ${cause}`, `Give the path of a UTF-8 file that holds only ${name}'s value.`);
  let text: string;
  try {
    text = unwrapped(name, readText(inHome(path)));
  } catch (error) {
    requireExpanded(pointer, path);
    const { code = "" } = error as NodeJS.ErrnoException;
    throw unfit(CAUSES[code] ?? `cannot be read (${code})`);
  }
  if (!text) throw unfit("is empty");
  if (text.includes("\0")) throw unfit("is not UTF-8");
  if (/[\r\n]/.test(text)) throw unfit("has more than one line");
  if (text.startsWith(`${name}=`)) throw unfit(`begins with ${name}=`);
  return text;
}
