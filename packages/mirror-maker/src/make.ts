import { InputError } from '@sinkbox/core'
import { MIRROR_VERSION, Mirror, type MirrorFile, Schemas } from '@sinkbox/records/mirror'
import { addUsualRoutes } from './infer/assumed.ts'
import { refusalsOf } from './infer/errors.ts'
import { Planner } from './infer/plans.ts'
import { describeResources, nameResources } from './infer/resources.ts'
import { RouteMaker } from './infer/routes.ts'
import { addTools } from './infer/tools.ts'
import { tidied } from './mirror-text.ts'
import type { Outline } from './operation.ts'
import { basePathOf } from './paths.ts'
import type { Source } from './sources/read-source.ts'
import { callsTo } from './traffic/exchange.ts'
import { learn } from './traffic/learn.ts'
import { addTraffic } from './traffic/operations.ts'
import { Privacy } from './traffic/privacy.ts'

export interface Made {
  file: MirrorFile
  notes: string[]
  /** The routes that no source has, but that such an API usually does. */
  assumed: string[]
}

function outlineOf(sources: readonly Source[]): Outline {
  const descriptions = sources.flatMap((source) => ('description' in source ? source.description : []))
  if (descriptions.length > 1) throw new InputError('Give one description. Make a mirror for each API.')
  if (sources.some((source) => 'mirror' in source))
    throw new InputError('A mirror is no source for another. Edit it, or check it with --check.')
  return descriptions[0] ?? { operations: [], schemas: {}, notes: [] }
}

export async function makeMirror(
  sources: readonly Source[],
  { name, host }: { name?: string; host?: string } = {},
): Promise<Made> {
  const outline = outlineOf(sources)
  const hasTraffic = sources.some((source) => 'traffic' in source)
  const { calls, notes } = hasTraffic
    ? callsTo(
        sources.flatMap((source) => ('traffic' in source ? source.traffic : [])),
        host,
      )
    : { calls: [], notes: [] }
  const privacy = new Privacy(calls)
  addTraffic(outline, calls, privacy)

  const { operations } = outline
  const schemas = new Schemas(outline.schemas)
  const planner = new Planner(operations, schemas)
  const names = nameResources(planner)
  const maker = new RouteMaker(planner, names, schemas)
  const basePath = basePathOf(operations.map(({ path }) => path))
  const routes: MirrorFile['routes'] = {}
  const described = new Set<string>()
  for (const operation of operations) {
    const route = `${operation.method} ${operation.path.slice(basePath.length) || '/'}`
    routes[route] ??= maker.routeOf(operation)
    if (!operation.isFromTraffic) described.add(route)
  }
  const resources = describeResources(planner, names, schemas)
  const file: MirrorFile = {
    mirror: MIRROR_VERSION,
    name,
    basePath: basePath || undefined,
    resources,
    routes,
    errors: refusalsOf(operations, schemas),
    schemas: outline.schemas,
  }

  const assumed = addUsualRoutes(file, described)
  if (hasTraffic) learn(file, calls, described, schemas, privacy)
  const aboutTools = await addTools(
    file,
    sources.flatMap((source) => ('tools' in source ? source.tools : [])),
  )
  if (Object.keys(routes).length === 0) throw new InputError('The sources have no successful call and no tool.')
  return { file: new Mirror(tidied(file)).file, notes: [...outline.notes, ...notes, ...aboutTools], assumed }
}
