// Plays a recorded session against a mirror, and compares the answers.
import type { Sinkbox } from '@sinkbox/client'
import { type Json, showJson, stringifyJson, tryParseJson, valueAt } from '@sinkbox/core'
import { Mirror, nameKey } from '@sinkbox/records/mirror'
import { type Exchange, isSuccess } from '../traffic/exchange.ts'
import { Ledger, recordsIn, type Step } from '../traffic/ledger.ts'
import { isObject, leavesOf, timeIn } from '../traffic/values.ts'
import { isStateName } from '../words.ts'
import { Aliases } from './aliases.ts'
import { rowsFoundBy } from './starting-world.ts'

export interface Agreement {
  steps: number
  agreeing: number
  /** Of the recorded answers that were a success. */
  fields: number
  equalFields: number
  disagreements: string[]
  firstSights: number
}

const OF_THE_HOP =
  /^(?::|host$|connection$|keep-alive$|upgrade$|expect$|te$|proxy-|content-|transfer-|accept-encoding$)/

function formOf(value: Json, name = ''): [string, string][] {
  if (Array.isArray(value))
    return value.flatMap((item, position) => formOf(item, isObject(item) ? `${name}[${position}]` : name))
  return isObject(value)
    ? Object.entries(value).flatMap(([key, member]) => formOf(member, name ? `${name}[${key}]` : key))
    : [[name, String(value)]]
}

async function send(base: string, step: Step, aliases: Aliases): Promise<{ status: number; reply?: Json }> {
  const { method, query, body, isForm, requestHeaders } = step.exchange
  const resource = step.route?.resource ?? ''
  const pairs = [...new URLSearchParams(query)].map(([name, value]): [string, string] => [
    name,
    String(aliases.translated(value, resource, name)),
  ])
  const ours = body === undefined || method === 'GET' ? undefined : aliases.translated(body, resource)
  const headers = Object.entries(requestHeaders).filter(
    ([name, value]) => !OF_THE_HOP.test(name) && /^[\w-]+$/.test(name) && /^[ -~]*$/.test(value),
  )
  const response = await fetch(`${base}${aliases.pathOf(step)}?${new URLSearchParams(pairs)}`, {
    method,
    headers,
    body: ours === undefined ? undefined : isForm ? new URLSearchParams(formOf(ours)) : stringifyJson(ours),
  })
  return { status: response.status, reply: tryParseJson(await response.text()) }
}

/** A step agrees if its status does, its lists are as long, and so does each id, each state and each field that the session ever sent. */
export async function checkMirror(sinkbox: Sinkbox, file: object, calls: readonly Exchange[]): Promise<Agreement> {
  const mirror = new Mirror(file)
  const ledger = new Ledger(mirror, calls)
  const box = await sinkbox.sandbox({
    world: { mirrors: { checked: file }, mirrorRows: { checked: rowsFoundBy(ledger, mirror) } },
  })
  const aliases = new Aliases(mirror)
  const sentNames = new Set(ledger.steps.flatMap(({ sent }) => Object.keys(sent).map(nameKey)))
  const result: Agreement = { steps: 0, agreeing: 0, fields: 0, equalFields: 0, disagreements: [], firstSights: 0 }

  function differenceOf(step: Step, reply: Json | undefined): string | undefined {
    const { route, exchange } = step
    if (!isSuccess(exchange)) {
      const lacking = Object.keys(isObject(exchange.reply) ? exchange.reply : {}).find(
        (key) => exchange.reply && valueAt(exchange.reply, key) !== null && valueAt(reply, key) === undefined,
      )
      return lacking && `the error has no "${lacking}"`
    }
    const ours = recordsIn(reply, route)
    const start = [route?.reply?.at ?? [], route?.does === 'list' ? '\\d+' : []]
      .flat()
      .map((part) => `${part.replace(/[$^]/g, '\\$&')}\\.`)
      .join('')
    const counts = (path: string) => {
      const [field = '', ...rest] = path.replace(new RegExp(`^${start}`), '').split('.')
      const last = rest.at(-1)
      const isIdOrState = (name: string) =>
        name === 'id' || /^(?:state|status)$/.test(name) || (isStateName(name) && sentNames.has(nameKey(name)))
      // Of an embedded record, its id and what the session sent count.
      if (sentNames.has(nameKey(field)))
        return last === undefined || /^\d+$/.test(last) || isIdOrState(last) || sentNames.has(nameKey(last))
      return (
        (last === undefined && isIdOrState(field)) ||
        mirror.resource(route?.resource ?? '').id.includes([field, ...rest].join('.'))
      )
    }
    const leaves = leavesOf(exchange.reply).filter(([path, value]) => timeIn(value) === undefined || counts(path))
    const isSameTime = (a: unknown, b: unknown) => timeIn(a) !== undefined && timeIn(a) === timeIn(b)
    const unequal = leaves.filter(([path, value]) => {
      const our = path === '' ? reply : valueAt(reply, path)
      return !aliases.areSame(path, value, our ?? null) && !isSameTime(value, our)
    })
    result.fields += leaves.length
    result.equalFields += leaves.length - unequal.length
    if (route?.does === 'list' && ours.length !== step.records.length)
      return `the list has ${ours.length} records, and had ${step.records.length}`
    const [path, value] = unequal.find(([each]) => each === '' || counts(each) || !route?.resource) ?? []
    return path === undefined
      ? undefined
      : `${path || 'the answer'} is ${showJson(path ? valueAt(reply, path) : reply)}, and was ${showJson(value)}`
  }

  for (const [position, step] of ledger.steps.entries()) {
    const { method, path, query, status: recorded } = step.exchange
    const { status, reply } = await send(`${box.env.MIRRORS_URL}/checked`, step, aliases)
    const [[real], [ours]] = [step.records, recordsIn(reply, step.route)]
    if (step.route?.does === 'create' && real && ours && status < 300) aliases.note(step, real, ours)
    if (step.isFirstSight && status === recorded) {
      result.firstSights++
      continue
    }
    const unequal = differenceOf(step, status < 300 === isSuccess(step.exchange) ? reply : undefined)
    const difference = !step.route
      ? 'the mirror has no such route'
      : status === recorded
        ? unequal
        : `the status is ${status}, and was ${recorded}`
    result.steps++
    if (difference)
      result.disagreements.push(`${position + 1}. ${method} ${path}${query && `?${query}`}: ${difference}.`)
    else result.agreeing++
  }
  await box.close()
  return result
}
