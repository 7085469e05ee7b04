export const BULK_ACTIONS = ['status', 'spam', 'restore', 'delete', 'assign'] as const;

/** In one call. A longer selection is sent in several. */
export const MAX_BULK_IDS = 200;
