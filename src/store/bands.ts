// A database finds a rank, or a deep page of a board, by passing every entry above it. To spare that, each board's
// scores are counted in bands: narrow ranges, each named by its highest score. A rank is then the sum of the bands
// above, plus a count within one band. Triggers keep the counts, so they hold whoever changes a record.
import type { Schema } from "./schema.ts";

/** Scores nearer to 0 than this have a band each. Beyond it, bands are 16 times as wide at every 16-fold step. */
const EXACT_BELOW = 256;
const WIDTHS = Array.from({ length: 12 }, (_, step) => 16 ** step);

export const bandsOf = ({ indexPrefix }: Schema): string => `${indexPrefix}bands`;

/** The name of one score's index of bands. Its triggers are made together with it, and are named after it. */
export const bandIndex = (schema: Schema, score: string): string => `${bandsOf(schema)}_${score}`;

/** The SQL for the band of a score, which is given as SQL too. */
export function bandOf(score: string): string {
  const steps = WIDTHS.map(
    (width) => `WHEN ${score} BETWEEN ${-EXACT_BELOW * width} AND ${EXACT_BELOW * width - 1} THEN ${width - 1}`,
  );
  return `(${score} | CASE ${steps.join(" ")} ELSE ${16 ** WIDTHS.length - 1} END)`;
}

/** The statements that count a score's bands afresh. */
export function recountBands(schema: Schema, score: string): string[] {
  return [
    `DELETE FROM ${bandsOf(schema)} WHERE ranking = '${score}'`,
    `INSERT INTO ${bandsOf(schema)} SELECT '${score}', board, ${bandOf(score)}, count(*) FROM ${schema.table}
      WHERE board IS NOT NULL AND ${score} IS NOT NULL GROUP BY 2, 3`,
  ];
}

function createBands(schema: Schema, score: string, index: "INDEX" | "UNIQUE INDEX"): string {
  return `CREATE TABLE IF NOT EXISTS ${bandsOf(schema)} (
      ranking TEXT NOT NULL, board TEXT NOT NULL, band BIGINT NOT NULL, count BIGINT NOT NULL
    );
    CREATE ${index} IF NOT EXISTS ${bandIndex(schema, score)} ON ${bandsOf(schema)} (board, band)
      WHERE ranking = '${score}';
    ${recountBands(schema, score).join(";")};`;
}

/** A trigger has a record as it was and as it is. The first leaves its band, and the second enters one. */
type Version = "OLD" | "NEW";
const CHANGE = { OLD: -1, NEW: 1 };

const isRanked = (version: Version, score: string): string =>
  `${version}.board IS NOT NULL AND ${version}.${score} IS NOT NULL`;
const hasMoved = (score: string): string =>
  `(OLD.board IS DISTINCT FROM NEW.board OR OLD.${score} IS DISTINCT FROM NEW.${score})`;
const itsBand = (version: Version, score: string): string =>
  `ranking = '${score}' AND board = ${version}.board AND band = ${bandOf(`${version}.${score}`)}`;

/** Sets up a score's bands in SQLite, where each has one row. */
export function sqliteBands(schema: Schema, score: string): string {
  const count = (version: Version): string => `
    INSERT INTO ${bandsOf(schema)}
      SELECT '${score}', ${version}.board, ${bandOf(`${version}.${score}`)}, ${CHANGE[version]}
      WHERE ${isRanked(version, score)}
      ON CONFLICT (board, band) WHERE ranking = '${score}' DO UPDATE SET count = count + excluded.count;`;
  const leave = `${count("OLD")} DELETE FROM ${bandsOf(schema)} WHERE ${itsBand("OLD", score)} AND count = 0;`;
  const trigger = (event: string, when: string, body: string): string =>
    `CREATE TRIGGER IF NOT EXISTS ${bandIndex(schema, score)}_${event.split(" ")[0]?.toLowerCase()}
      AFTER ${event} ON ${schema.table} WHEN ${when} BEGIN ${body} END;`;
  return [
    createBands(schema, score, "UNIQUE INDEX"),
    trigger("INSERT", isRanked("NEW", score), count("NEW")),
    trigger("DELETE", isRanked("OLD", score), leave),
    trigger(`UPDATE OF board, ${score}`, hasMoved(score), count("NEW") + leave),
  ].join("");
}

/** Turns PostgreSQL's triggers off for one transaction, in which a great many changes to a band would be slow. */
export const PAUSE_BANDS = "SET LOCAL bands.paused = 'on'";

/**
 * Sets up a score's bands in PostgreSQL, where a band is the sum of its rows. A change merges into one row all that
 * nobody else has locked, so two copies of the bot never wait for each other here, and cannot deadlock.
 */
export function postgresBands(schema: Schema, score: string): string {
  const [bands, name] = [bandsOf(schema), bandIndex(schema, score)];
  const count = (version: Version): string => `
    IF ${isRanked(version, score)} THEN
      WITH merged AS (
        DELETE FROM ${bands}
        WHERE ctid = ANY (ARRAY(SELECT ctid FROM ${bands} WHERE ${itsBand(version, score)} FOR UPDATE SKIP LOCKED))
        RETURNING count
      ), total AS (SELECT coalesce(sum(count), 0) + ${CHANGE[version]} AS count FROM merged)
      INSERT INTO ${bands}
      SELECT '${score}', ${version}.board, ${bandOf(`${version}.${score}`)}, count FROM total WHERE count <> 0;
    END IF;`;
  const trigger = (event: string, when: string): string => `
    DROP TRIGGER IF EXISTS ${name}_${event} ON ${schema.table};
    CREATE TRIGGER ${name}_${event} AFTER ${event} ON ${schema.table}
      FOR EACH ROW WHEN (${when}) EXECUTE FUNCTION ${name}();`;
  return [
    // A function keeps its plans, so one that was made while the table was small must not scan it.
    `CREATE OR REPLACE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$ BEGIN
      IF current_setting('bands.paused', true) = 'on' THEN RETURN NULL; END IF;
      ${count("OLD")} ${count("NEW")} RETURN NULL;
    END $$;`,
    trigger("INSERT", isRanked("NEW", score)),
    trigger("DELETE", isRanked("OLD", score)),
    trigger("UPDATE", hasMoved(score)),
    // Making a trigger locks writers out, so no change is missed by the count that follows.
    createBands(schema, score, "INDEX"),
  ].join("");
}
