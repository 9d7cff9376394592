import type { TableSnapshot } from "../../app/play/table-snapshot.ts";
import type { Seat } from "../../engine/state.ts";

/** One for each seat: its mark in the text, and its chips in the picture. The last three seats play with square plaques. */
export const SEAT_COLOURS = [
  { mark: "🔴", fill: "#dd2e44" },
  { mark: "🔵", fill: "#55acee" },
  { mark: "🟡", fill: "#fdcb58" },
  { mark: "🟣", fill: "#aa8ed6" },
  { mark: "🟠", fill: "#f4900c" },
  { mark: "⚪", fill: "#e6e7e8" },
  { mark: "⚫", fill: "#31373d" },
  { mark: "🟤", fill: "#c1694f" },
  { mark: "🟢", fill: "#78b159" },
  { mark: "🟥", fill: "#dd2e44", square: true },
  { mark: "🟦", fill: "#55acee", square: true },
  { mark: "🟨", fill: "#fdcb58", square: true },
];

export function markOf({ number }: { number: number }): string {
  return SEAT_COLOURS[number - 1]?.mark ?? "";
}

/** A seat's colour and then its player's name, unless the colour is standing in for the name. */
export function withMark(seat: Seat, shownName: string): string {
  return seat.name === markOf(seat) ? seat.name : `${markOf(seat)} ${shownName}`;
}

/** The table with each seat's colour in place of its player's name, for where a server's AutoMod blocks a name. */
export function withoutNames(shown: TableSnapshot): TableSnapshot {
  const { table, publicNames } = shown;
  const seats = table.seats.map((seat) => ({ ...seat, name: markOf(seat) }));
  return {
    ...shown,
    table: { ...table, seats, removed: table.removed.map((player) => ({ ...player, name: "" })) },
    publicNames: new Map(seats.flatMap(({ user, name }) => (publicNames.has(user) ? [[user, name]] : []))),
  };
}
