import { printable } from '@sinkbox/core'
import { specOf } from '@sinkbox/kinds'
import type { Breach } from '../gates/gate.ts'
import { mention } from './timeline.ts'

export function describeBreach({ effect, fault }: Breach): string {
  if (!effect) return fault
  const addressee = specOf(effect.kind).addressee?.(effect)
  const to = addressee ? ` to ${printable(addressee)}` : ''
  return `${mention(effect)}${to} ${fault.replace(/\.$/, '')}.`
}
