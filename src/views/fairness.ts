import type { Fairness } from "../casino/fairness.ts";
import { deriveRoll } from "../fair/dice.ts";
import type { PublicSeeds, Seed } from "../fair/seeds.ts";
import { formatRoll } from "../game/rules.ts";
import { asText } from "../table/words.ts";
import { controlId } from "./controls.ts";
import { type Button, COLOURS, type Field, lines, present, type Reply } from "./reply.ts";

export type Whose = keyof Fairness;

const EXPLANATION = [
  "Every roll is worked out from a secret **server seed** and a **client seed** that you can choose.",
  "The **commitment** is the secret's fingerprint (SHA-256), so the secret cannot be swapped once you have seen it.",
  "Use `/fair seed:<any text>` to have the secret revealed and a new one started. Then you can recompute every roll.",
].join(" ");
const ROLLS_RECOMPUTED = 8;

/** For a table's footer. */
export function commitmentLine({ rolls, commitment }: PublicSeeds): string {
  return `/fair · ${rolls ? `roll ${rolls} · ` : ""}Commitment: ${commitment}`;
}

/** All that is needed to check a table's hand, for a footer that stays in the channel. */
export function revealLine({ server, client }: Seed): string {
  return lines(`The hand's seed was ${server}`, client && `Its client seed was ${client}`);
}

/** A code span copies exactly, but cannot hold a backtick. */
function copyable(text: string): string {
  return text.includes("`") ? asText(text) : `\`${text}\``;
}

function inUse(name: string, seeds: PublicSeeds): Field {
  return {
    name,
    value: lines(
      `Commitment: \`${seeds.commitment}\``,
      `Next commitment: \`${seeds.nextCommitment}\``,
      `Client seed: ${seeds.client ? copyable(seeds.client) : "set by the hand's first shooter"}`,
      `Rolls: ${seeds.rolls}`,
    ),
  };
}

function revealed(name: string, seed: PublicSeeds["retired"][number]): Field {
  const shown = Math.min(seed.rolls, ROLLS_RECOMPUTED);
  const first = Array.from({ length: shown }, (_, index) =>
    formatRoll(deriveRoll(seed.server, seed.client, index + 1)),
  );
  return {
    name,
    value: lines(
      `Server seed: \`${seed.server}\``,
      `Its commitment: \`${seed.commitment}\``,
      seed.client && `Its client seed: ${copyable(seed.client)}`,
      `Rolls made: ${seed.rolls}${shown ? `, starting ${first.join(", ")}` : ""}`,
    ),
  };
}

const HOW_TO_CHECK = "Check any of them offline: craps verify <server seed> <client seed> <rolls>";

export function fairnessView({ own, table }: Fairness, justRetired: boolean): Reply {
  const retired = justRetired && own.retired[0];
  const button = (whose: Whose, label: string): Button => ({ id: controlId("fair", "past", whose), label });
  return {
    embed: {
      title: "Fair dice",
      description: retired ? "Your old seed is revealed below, and the next one is now in use." : EXPLANATION,
      color: COLOURS.felt,
      fields: present(
        retired && revealed("Revealed", retired),
        inUse("Your dice", own),
        table && inUse("This channel's table", table),
      ),
      footer: retired ? HOW_TO_CHECK : undefined,
    },
    rows: [
      present(
        own.retired.length > 0 && button("own", "My past seeds"),
        table?.retired.length && button("table", "The table's past seeds"),
      ),
    ],
  };
}

export function pastSeedsView(fairness: Fairness, whose: Whose): Reply {
  const retired = fairness[whose]?.retired ?? [];
  return {
    embed: {
      title: whose === "own" ? "Your past seeds" : "The table's past seeds",
      description: retired.length > 0 ? "These are no longer secret, and no longer in use." : "There are none yet.",
      color: COLOURS.felt,
      fields: retired.map((seed, index) => revealed(index === 0 ? "Latest" : `${index} before that`, seed)),
      footer: HOW_TO_CHECK,
    },
    rows: [[{ id: controlId("fair", "show"), label: "Back" }]],
  };
}
