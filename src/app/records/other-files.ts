// The files that a host may mistake for a backup, each with what to do about it.

const UNPACK = "Unpack it, then restore the file that was inside.";
/** How other kinds of file begin when they are read as UTF-8, where a byte that is not valid becomes U+FFFD. */
const OTHER_FILES: [start: string, advice: string][] = [
  ["\x1f\ufffd", `It is compressed with gzip. ${UNPACK}`],
  ["(\ufffd/\ufffd", `It is compressed with zstd. ${UNPACK}`],
  ["\ufffd7zXZ", `It is compressed with xz. ${UNPACK}`],
  ["BZh", `It is compressed with bzip2. ${UNPACK}`],
  ["PK\x03\x04", `It is a zip archive. ${UNPACK}`],
  ["7z\ufffd\ufffd", `It is a 7z archive. ${UNPACK}`],
  ["SQLite format 3", "It is a SQLite store, not a backup. Name it in STORE_URL, to play on it or to back it up."],
  ...["PGDMP", "--"].map((start): [string, string] => [
    start,
    "It is an SQL dump, as pg_dump makes. Load it with psql or pg_restore, and name that database in STORE_URL.",
  ]),
  ...["\ufffd\ufffd{\0", "\ufffd\ufffd\0{", "{\0", "\0{"].map((start): [string, string] => [
    start,
    "It is in UTF-16, as Windows PowerShell saves text. Save it as UTF-8, or copy the original again.",
  ]),
];

/** Undefined if a file that begins with this line is of no known kind. */
export function adviceOnOtherFile(firstLine: string): string | undefined {
  const [, advice] = OTHER_FILES.find(([start]) => firstLine.startsWith(start)) ?? [];
  return advice ?? (firstLine.includes("\0ustar") ? `It is a tar archive. ${UNPACK}` : undefined);
}
