import type { BaseEffect } from '@sinkbox/core'

/**
 * An outline is an effect that was logged from its envelope alone, so that its sender need not wait. The server
 * puts the whole effect in its place before anyone looks. Data folders hold this text, so it must not change.
 */
export const NOT_YET_READ = 'Sinkbox has yet to read it.'

export const isOutline = ({ unread }: Pick<BaseEffect, 'unread'>) => unread?.body === NOT_YET_READ
