import { OrderWriter } from "../orders/OrderWriter";
import { useDesk } from "./context";

export function OrdersPanel() {
  const { briefing, board, draft, isPresent } = useDesk();
  const orders = briefing.ownOrders;
  if (!orders) return <p>No orders are wanted just now.</p>;
  return (
    <>
      <h2>Your own orders for {orders.date}</h2>
      {!draft.isUnsent && orders.text !== "" && (
        <p class="good" role="status">
          These are filed.
        </p>
      )}
      {board && <OrderWriter orders={orders} board={board} draft={draft} canPoint={isPresent} />}
    </>
  );
}
