/** Something wrong in a catalogue. With no `id`, it concerns no single message. */
export interface Fault {
  id?: string;
  cause: string;
}

export function describeFault(file: string, { id, cause }: Fault): string {
  return `${file}: ${id ?? "the file"} ${cause}`;
}

/** Every other language falls back on English, so nothing can run while that is faulty. */
export class FaultyEnglish extends Error {
  constructor(path: string, faults: Fault[]) {
    const lines = faults.map((fault) => describeFault("en.ftl", fault));
    super([...lines, `Correct ${path}, or put back the one that came with this version of craps.`].join("\n"));
  }
}
