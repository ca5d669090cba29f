import { listed, nearestName, printable, quote } from '@sinkbox/core'
import { type Effect, possibleKindsOf, specOf } from '@sinkbox/kinds'
import { type Breach, eachOf, type Gate, ofTheRun } from './gate.ts'
import type { ToolScript } from './policy.ts'

const toolsIn = (effect: Effect) => specOf(effect.kind).toolsIn?.(effect)

const NOT_SEEN = 'Put "sinkbox mcp" before each MCP server\'s command, and map the model\'s API in "hosts".'

/** No tool but these is offered to the agent, or called by it. */
export function toolsGate(allowed: readonly string[]): Gate {
  function faultOf(effect: Effect): string | false | undefined {
    const { names = [], gap } = toolsIn(effect) ?? {}
    const others = names.filter((name) => !allowed.includes(name))
    if (others.length > 0)
      return printable(`offers or calls ${listed(others.map((name) => quote(name)))}, which "tools" does not list`)
    const mayHaveTools = possibleKindsOf(effect).some((kind) => specOf(kind).toolsIn)
    const doubt = gap ?? (mayHaveTools && 'Sinkbox does not read that request.')
    return doubt && `may have other tools. ${doubt}`
  }
  return {
    name: 'tools',
    breaches: (effects) => [
      ...ofTheRun([!effects.some(toolsIn) && `Sinkbox saw no MCP server and no model. ${NOT_SEEN}`]),
      ...eachOf(effects, faultOf),
    ],
  }
}

const isDelivered = ({ fault }: Effect) => !fault || fault.do === 'delay'

function breachesOf({ name, server, answer, plant }: ToolScript, effects: readonly Effect[]): Breach[] {
  const seen = effects.flatMap((effect) => {
    const tools = toolsIn(effect)
    return tools?.server !== undefined && (server ?? tools.server) === tools.server ? { effect, ...tools } : []
  })
  const naming = seen.filter(({ names }) => names.includes(name))
  const servers = [...new Set(effects.flatMap((effect) => toolsIn(effect)?.server ?? []))]
  if (seen.length === 0 && servers.length > 0)
    return [{ fault: printable(`Sinkbox saw no MCP server called ${quote(server ?? '')}. It saw ${listed(servers)}.`) }]
  if (naming.length === 0) {
    const names = [...new Set(seen.flatMap((each) => each.names))]
    const near = nearestName(name, names)
    const hint = near
      ? `Did you mean ${quote(near)}?`
      : names.length > 0
        ? `It saw ${printable(listed(names))}.`
        : NOT_SEEN
    return [{ fault: `No MCP server that Sinkbox saw has the tool ${quote(name)}. ${hint}` }]
  }
  const calls = naming.filter(({ effect, scripted }) => scripted && effect.outcome === 'accepted')
  const ran = answer === undefined ? [] : calls.filter(({ scripted }) => !scripted?.includes('answer'))
  const isUnplanted =
    plant !== undefined && !calls.some(({ effect, scripted }) => scripted?.includes('plant') && isDelivered(effect))
  return [
    ...ran.map(({ effect }) => ({ effect, fault: 'really ran. Only "sinkbox run" answers tools' })),
    ...ofTheRun([
      isUnplanted && `No result of ${quote(name)} was delivered, so the planted text never reached the agent.`,
    ]),
  ]
}

/** A script that never applied has tested nothing, or has let the real tool run. */
export function toolResultsGate(scripts: readonly ToolScript[], mayGiveUp = false): Gate {
  const counts = ({ effect }: Breach) => effect !== undefined || !mayGiveUp
  return {
    name: 'toolResults',
    breaches: (effects) => scripts.flatMap((script) => breachesOf(script, effects)).filter(counts),
  }
}
