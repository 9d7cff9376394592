import type { Career } from "../app/boards/career.ts";
import type { Leaderboard } from "../app/boards/leaderboard.ts";
import type { Row } from "../app/boards/placings.ts";
import type { EndedSeason } from "../app/boards/seasons.ts";
import { SCORES, type Score } from "../app/records/schemas.ts";
import { prospectsOf } from "../engine/bets/edge.ts";
import { STANDARD } from "../engine/bets/layout.ts";
import { GAME_SPOT } from "../engine/own-game.ts";
import { waysToRoll } from "../game/rules.ts";
import type { Text } from "../text/catalogue.ts";
import { asText, countdown, plainName } from "../text/markup.ts";
import { BOARD_PAGE, PAST_BOARD } from "./controls.ts";
import { drawChart } from "./pictures/chart.ts";
import { type Attachment, type Button, COLOURS, lines, present, type Reply } from "./reply.ts";

const NAMES_SHOWN = 5;

function scoreOf(t: Text, by: Score, count: number): string {
  return by === "net" ? t.signed(count) : t(by === "streak" ? "count-wins" : "count-rolls", { count });
}

function totalsChart(t: Text, totals: number[], rolls: number): Attachment {
  const bars = totals.map((rolled, index) => ({
    total: index + 2,
    rolled,
    expected: (rolls * waysToRoll(index + 2)) / 36,
  }));
  const counts = bars.map(({ total, rolled, expected }) => `${total}: ${t("chart-count", { rolled, expected })}`);
  return {
    name: "totals.png",
    description: t("chart-description"),
    load: () => drawChart(t, bars),
    fallback: t("chart-as-text", { counts: counts.join(", ") }),
  };
}

export function statsView(t: Text, { name, stats, tournaments, betting }: Career): Reply {
  const { games, wins, streak } = stats;
  const rolls = stats.totals.reduce((all, count) => all + count, 0);
  const expected = t.percent(prospectsOf(STANDARD, GAME_SPOT, null).winChance);
  const now = streak === 0 ? t("none") : t(streak > 0 ? "count-wins" : "stats-lost", { count: Math.abs(streak) });
  return {
    embed: {
      author: t("stats-heading", { name: plainName(t, name) }),
      description: lines(
        t("stats-games", { games }),
        t("stats-wins", { wins, games, share: t.percent(wins / games), expected }),
        t("stats-streak", { streak: now }),
        t("stats-best-streak", { count: stats.bestStreak }),
        t("stats-worst-streak", { count: stats.worstStreak }),
        t("stats-longest-game", { count: stats.longestGame }),
        (betting || stats.longestHand > 0) && t("stats-longest-hand", { count: stats.longestHand }),
        betting && t("stats-biggest-win", { chips: stats.biggestWin }),
        betting && t("stats-net", { net: t.signed(stats.net) }),
        betting && tournaments > 0 && t("stats-tournaments", { count: tournaments }),
        t("stats-rolled", { count: rolls }),
        rolls > 0 && `-# 🟩 ${t("chart-rolled")} · 🟡 ${t("chart-expected")}`,
      ),
      color: COLOURS.felt,
      footer: betting ? t("stats-footer") : undefined,
    },
    file: rolls > 0 ? totalsChart(t, stats.totals, rolls) : undefined,
  };
}

function nameIn(t: Text, { name }: Row): string {
  return name === null ? `*${t("board-nameless")}*` : asText(plainName(t, name));
}

export function listing(t: Text, rows: Row[], scoreText: (score: number) => string): string {
  return lines(
    ...rows.map((row) => {
      const line = `${nameIn(t, row)} · ${scoreText(row.score)}`;
      // The backslash keeps Discord from renumbering shared ranks as a list.
      return `${row.rank}\\. ${row.mine ? `**${line}**` : line}`;
    }),
  );
}

/** The first few of the `count` who share first place. */
export function namesIn(t: Text, rows: Row[], count: number): string {
  const names = rows.slice(0, Math.min(count, NAMES_SHOWN)).map((row) => `**${nameIn(t, row)}**`);
  return count > names.length
    ? t("and-more", { shown: names.join(", "), more: count - names.length })
    : t.list(names, "and");
}

export function seasonEndView(t: Text, { season, winners }: EndedSeason): Reply {
  const named = winners.map(({ by, rows, count }) =>
    t("season-winner", {
      board: t(`board-${by}`),
      names: namesIn(t, rows, count),
      score: scoreOf(t, by, rows[0]?.score ?? 0),
    }),
  );
  return {
    mode: "public",
    embed: {
      title: t("season-over", { season }),
      description: present(lines(...named), t("reset-done", { season: season + 1 })).join("\n\n"),
      color: COLOURS.won,
    },
    rows: [winners.slice(0, 1).map(({ by }) => ({ id: PAST_BOARD.id({ by, season }), label: t("button-top-ten") }))],
  };
}

export function leaderboardView(t: Text, board: Leaderboard): Reply {
  const { by, season, past, page, more, rows, mine, unranked, betting } = board;
  const to = (by: Score, page: number, label: string): Button => ({
    id: past ? PAST_BOARD.id({ by, season }) : BOARD_PAGE.id({ by, page }),
    label,
  });
  const myRank = mine
    ? t("board-your-rank", { rank: mine.rank, score: scoreOf(t, by, mine.score) })
    : typeof unranked === "object"
      ? t("board-sits-out", { when: countdown(unranked.until) })
      : t(unranked ? "board-hiding" : "board-not-on");
  const others = SCORES.filter((score) => score !== by && (betting || score !== "net"));
  return {
    embed: {
      title: t("board-title", { by }),
      description: present(
        listing(t, rows, (score) => scoreOf(t, by, score)) || t(page > 1 ? "board-ended" : "board-empty"),
        !past && myRank,
      ).join("\n\n"),
      color: COLOURS.felt,
      footer: t("board-footer", { season, page }),
    },
    rows: [
      present(
        page > 1 && to(by, rows.length > 0 ? page - 1 : 1, t("button-previous")),
        more && to(by, page + 1, t("button-next")),
      ),
      others.map((score) => to(score, 1, t(`board-${score}`))),
    ],
  };
}
