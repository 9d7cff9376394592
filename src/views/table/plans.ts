import type { TableSnapshot } from "../../app/play/open-table.ts";
import type { Plan } from "../../engine/plans/plan.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Seat } from "../../engine/state.ts";
import { MAX_AMOUNT_LENGTH } from "../../text/amounts.ts";
import { MAX_SENTENCE_LENGTH, withRemark } from "../../text/calls/parse.ts";
import { PLAN_NAMES, type PlanName, writePlan } from "../../text/calls/plans.ts";
import { readPlan } from "../../text/calls/read-plan.ts";
import type { Text } from "../../text/catalogue.ts";
import { folded } from "../../text/typed.ts";
import { backButton } from "../buttons.ts";
import { CHOOSE_PLAN, PLAN_FORM, STOP_PLAN, TYPED_PLAN } from "../controls.ts";
import { type Button, type Form, lines, present, type Reply, type Suggestion, type TextField } from "../reply.ts";
import { planLine } from "./standing.ts";

function plansFor(rules: Rules): PlanName[] {
  return PLAN_NAMES.filter((bets) => !(readPlan({ bets }, rules) instanceof Refusal));
}

export function planSuggestions(t: Text, rules: Rules, typed: string): Suggestion[] {
  const text = folded(typed);
  return plansFor(rules)
    .filter((name) => [name, t(`plan-${name}`)].some((words) => folded(words).includes(text)))
    .map((value) => ({ name: withRemark(t(`plan-${value}`), t(`plan-about-${value}`)), value }));
}

export function stopLines(t: Text, { stopLoss, stopWin }: Plan): string {
  return lines(stopLoss && t("plan-stop-loss", { chips: stopLoss }), stopWin && t("plan-stop-win", { chips: stopWin }));
}

function aboutPlan(t: Text, seat: Seat | undefined): string {
  if (!seat?.following) return lines(planLine(t, seat), t("plan-none"));
  const { plan, netAtStart } = seat.following;
  return lines(
    t("plan-yours", { plan: writePlan(plan).slice(0, 1_200) }),
    stopLines(t, plan),
    t("plan-net", { net: t.signed(seat.net.sitting - netAtStart) }),
  );
}

/** A player's plan, and the ways to choose another. `fromMore` is whether they came to it by the table's More button. */
export function planView(t: Text, shown: TableSnapshot, here: boolean, fromMore: boolean): Reply {
  const { me, rules } = shown;
  const options = plansFor(rules).map((value) => ({
    label: t(`plan-${value}`),
    value,
    description: t(`plan-about-${value}`),
  }));
  const stop: Button | undefined = me.seat?.following
    ? { id: STOP_PLAN.id(), label: t("button-stop-plan"), style: "danger" }
    : undefined;
  if (!here) return { text: aboutPlan(t, me.seat), rows: [present(stop)] };
  const menu = { id: CHOOSE_PLAN.id({ fromMore: Number(fromMore) }), placeholder: t("menu-plan"), options };
  const type = rules.betting && { id: PLAN_FORM.id(), label: t("button-type-plan") };
  return {
    text: aboutPlan(t, me.seat),
    rows: [rules.betting && options.length > 0 ? menu : [], present(type, stop, fromMore && backButton(t))],
  };
}

export function planForm(t: Text): Form {
  const stop = (name: "stop-loss" | "stop-win"): TextField => ({
    name,
    label: t(`form-${name}`),
    example: "500",
    maxLength: MAX_AMOUNT_LENGTH,
    optional: true,
  });
  return {
    id: TYPED_PLAN.id(),
    title: t("form-plan-title"),
    fields: [
      { name: "bets", label: t("form-plan"), example: t("form-plan-example"), maxLength: MAX_SENTENCE_LENGTH },
      stop("stop-loss"),
      stop("stop-win"),
    ],
  };
}
