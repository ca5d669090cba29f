import type { EmailEffect } from '@sinkbox/kinds'
import type { RunsChecks } from '@sinkbox/sink-kit'

/** They load when first asked for, off the start-up path. */
export const checks: RunsChecks['checks'] = {
  email: {
    links: async (effect, probe) => (await import('./links.ts')).checkLinks(effect as EmailEffect, probe),
    html: async (effect) => (await import('./html.ts')).checkHtml(effect as EmailEffect),
  },
}
