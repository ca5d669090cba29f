export const LABELS = 'server.labels'
