import type { OrdersIn } from "../common/types";

/** What pipeline/server/player_routes.cpp sends. */
export interface PlayerState {
  campaign: string;
  player: string;
  lastDay: number;
  window: "open" | "past-deadline" | "day-in-play" | "campaign-over";
  deadline: string;
  orders: OrdersIn | null;
}
