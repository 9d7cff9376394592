import type { Refusal } from "../../engine/refusal.ts";
import { refusal } from "../../text/refusals.ts";

export interface Page<Item> {
  /** Counted from 1. */
  page: number;
  pages: number;
  items: Item[];
}

/** One page of a list. An empty list has one page. */
export function pageOf<Item>(all: Item[], size: number, page: number): Page<Item> | Refusal {
  const pages = Math.max(1, Math.ceil(all.length / size));
  if (!Number.isInteger(page) || page < 1 || page > pages) return refusal("no-page");
  return { page, pages, items: all.slice((page - 1) * size, page * size) };
}
