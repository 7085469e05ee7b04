import type { Contract, ContractListed, Json } from '@shared/schema';

export type AdminContract = Json<Contract>;
export type ListedContract = Json<ContractListed>;

export const CONTRACTS_PATH = '/api/admin/contracts';

export const contractPath = (id: string): `/api/admin/contracts/${string}` =>
  `${CONTRACTS_PATH}/${encodeURIComponent(id)}`;

export const contractHref = ({ id }: { id: string }): string => `/admin/contracts?id=${id}`;
