import type { Tx } from '../../platform/database';

const leading = new WeakSet<Tx>();

/** Whether a deal is moving its own requests and offers, whose events must then not move it in turn. */
export const isDealLeading = (tx: Tx): boolean => leading.has(tx);

export async function whileDealLeads(tx: Tx, work: () => Promise<void>): Promise<void> {
  leading.add(tx);
  await work().finally(() => leading.delete(tx));
}
