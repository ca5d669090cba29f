export const CLAIMED_IDS = 'server.claimed_ids'
export const CLAIMED_VALUES = 'server.claimed_values'
