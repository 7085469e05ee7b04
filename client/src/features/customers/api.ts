export const COMPANIES = '/api/admin/companies';

export const companyPath = (id: string) => `${COMPANIES}/${id}` as const;
export const membershipPath = (personId: string) => `/api/admin/people/${personId}/company` as const;
export const companyHref = (id: string): string => `/admin/customers?id=${id}`;
