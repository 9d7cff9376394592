import { adviceOn, type Costs, totalCost } from "../engine/bets/costs.ts";
import { edgeOf } from "../engine/bets/edge.ts";
import type { Rules } from "../engine/rules.ts";
import type { Text } from "../text/catalogue.ts";
import { labelOf } from "../text/spots.ts";
import { lines, present } from "./reply.ts";

function adviceLine(t: Text, { layout, minBet }: Rules, costs: Costs): string | undefined {
  const advice = adviceOn(layout, costs, minBet);
  return (
    advice &&
    t("cost-advice", {
      costliest: labelOf(t, advice.costliest),
      cost: Math.round(advice.cost),
      edge: t.percent(edgeOf(layout, advice.costliest)),
      cheaper: labelOf(t, advice.cheaper),
      lower: t.percent(edgeOf(layout, advice.cheaper)),
    })
  );
}

/** "You won 120. Your bets cost an expected 14; the rest was luck." Only a player's `own` figures come with advice. */
export function costLines(t: Text, rules: Rules, net: number, costs: Costs, own: boolean): string {
  const { netBefore, bySpot } = costs;
  const netLine = (chips: number): string => t("stats-net", { net: t.signed(chips) });
  if (netBefore !== undefined && bySpot.length === 0) return lines(netLine(net), `-# ${t("cost-from-now")}`);
  const [counted, cost] = [net - (netBefore ?? 0), Math.max(0, Math.round(totalCost(costs)))];
  const result = t("cost-result", { sign: Math.sign(counted), chips: Math.abs(counted) });
  const expected = t("cost-expected", { cost, own: Number(own) });
  const givenUp = Math.round(bySpot.reduce((sum, { givenUp = 0 }) => sum + givenUp, 0));
  return lines(
    netBefore !== undefined && lines(netLine(net), `-# ${t("cost-since")}`),
    own ? present(result, bySpot.length && expected).join(" ") : netLine(counted),
    own ? adviceLine(t, rules, costs) : expected,
    own && givenUp >= rules.minBet && t("cost-given-up", { cost: givenUp }),
  );
}
