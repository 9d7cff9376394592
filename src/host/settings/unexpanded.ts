import { badSetting } from "./env-file.ts";

const REFERENCES = [
  // ${HOME}, ${{Postgres.DATABASE_URL}}, $(pwd) and a template's {{ name }}.
  /\$?\{\{.*?\}\}|\$\{.*?\}|\$\(.*?\)/,
  // $HOME and PowerShell's $env:APPDATA, but not a name such as app$db.
  /(?<![a-zA-Z\d])\$(?:env:)?[a-zA-Z_]\w*|\$[A-Z_]{2}\w*/,
  // %APPDATA%, but not a URL's escapes, such as %C3%A9.
  /(?<!%[\da-f]{2})%(?![\da-f]{2}%[\da-f]{2})[a-z_][\w()]*%/i,
];
/** A password may hold any character, and no message may show a part of it. */
const PASSWORD = /(?<=:\/\/[^:/]*:).*(?=@)|(?<=password=)[^&]*/gi;

export const EXPAND_FIX = "craps expands no variables, so write the value out in full.";

/** The first variable in a value that a shell or a platform was meant to replace. */
export function unexpandedIn(value: string): string | undefined {
  const visible = value.replace(PASSWORD, "");
  return REFERENCES.map((pattern) => pattern.exec(visible)?.[0]).find(Boolean);
}

export function requireExpanded(name: string, value: string = ""): void {
  const variable = unexpandedIn(value);
  if (variable) throw badSetting(name, `holds ${variable}, which was not expanded`, EXPAND_FIX);
}
