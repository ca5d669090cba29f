// How a list is paged, by the names of its parameters and of the fields around it.
import { isOfType, nameKey, type Route, type Schema, type Schemas, type Shown } from '@sinkbox/records/mirror'
import { isStateName } from '../words.ts'

type List = NonNullable<Route['list']>

const PARAMETERS = {
  size: /^(?:perpage|limit|pagesize|count|maxresults|maxitems|size|top|pagelimit|take|pagelen|first)$/,
  page: /^(?:page|pagenumber|pagenum|pageindex)$/,
  offset: /^(?:offset|skip|start|startat|startindex|pageoffset)$/,
  cursor:
    /^(?:cursor|pagetoken|nexttoken|marker|startcursor|pagecursor|continuationtoken|nextpagetoken|pageafter|after)$/,
  after: /^(?:startingafter|sinceid|afterid|startafter)$/,
}

const FIGURES: [RegExp, Shown][] = [
  [/^(?:totalpages|pagecount|pages|lastpage|numpages)$/, 'pages'],
  [/^(?:total|totalcount|totalsize|totalitems|totalresults|totalentries|totalrecords|totalelements|count)$/, 'total'],
  [/^(?:page|currentpage|pagenumber)$/, 'page'],
  [/^(?:perpage|limit|pagesize|maxresults)$/, 'size'],
  [/^(?:offset|startat|skip|start)$/, 'offset'],
  [/^(?:hasmore|hasnext|hasnextpage|more)$/, 'hasMore'],
  [/^(?:islast|done)$/, 'isLast'],
  [/^nextoffset$/, 'nextOffset'],
  [
    /^(?:nextcursor|nextpagetoken|nexttoken|nextmarker|cursor|aftercursor|endcursor|continuationtoken|after)$/,
    'nextCursor',
  ],
  [/^(?:next|nextpage|nextlink|odatanextlink|nexturl|nextpageurl|nextpageuri)$/, 'nextUrl'],
]

const HEADERS: Record<string, Shown> = {
  link: 'link',
  'x-total-count': 'total',
  'x-total': 'total',
  'x-total-pages': 'pages',
  'x-next-page': 'nextPage',
}

/** Each field around the list, with what it shows. */
function figuresIn(schemas: Schemas, schema: Schema | undefined, listPath: string, path = ''): [string, Shown][] {
  return schemas.propertiesOf(schema).flatMap(([name, shape]): [string, Shown][] => {
    const at = path ? `${path}.${name}` : name
    if (at === listPath || name.includes('.') || shape.items) return []
    if (shape.properties) return at.split('.').length < 3 ? figuresIn(schemas, shape, listPath, at) : []
    const [, figure] = FIGURES.find(([pattern]) => pattern.test(nameKey(name))) ?? []
    // In `next_page: { offset, uri }`, all is about the next page.
    if (/next/i.test(path))
      return /^(?:href|uri|url|link)$/.test(name)
        ? [[at, 'nextUrl']]
        : figure === 'offset' || figure === 'nextCursor'
          ? [[at, isOfType(shape, 'integer') ? 'nextOffset' : 'nextCursor']]
          : []
    if (/prev|first|last/i.test(path)) return []
    return figure ? [[at, figure === 'nextUrl' && isOfType(shape, 'integer', 'number') ? 'nextPage' : figure]] : []
  })
}

/** `parameters` are those of the query, or of the body of a search. */
export function listOf(
  schemas: Schemas,
  parameters: [string, Schema][],
  reply: Schema | undefined,
  listPath: string,
  headers: string[],
  isDescribed: boolean,
): List {
  const list: List = {}
  for (const [name, shape] of parameters) {
    const [role] = Object.entries(PARAMETERS).find(([, pattern]) => pattern.test(nameKey(name))) ?? []
    const isCursor =
      isDescribed && (role === 'offset' || role === 'page') && isOfType(shape, 'string') && shape.default === undefined
    if (role && !shape.format && !shape.enum) list[(isCursor ? 'cursor' : role) as keyof typeof PARAMETERS] ??= name
    if (name === list.size && Number(shape.default) >= 1) list.defaultSize = Number(shape.default)
    if (name === list.page && (shape.default === 0 || (shape.default === undefined && shape.minimum === 0)))
      list.firstPage = 0
    if (!role && typeof shape.default === 'string' && (isStateName(name) || /^(?:sort|direction|order)$/.test(name)))
      list.defaults = { ...list.defaults, [name]: shape.default }
  }
  const shows = Object.fromEntries(figuresIn(schemas, reply, listPath))
  if (!list.cursor && !list.after && Object.values(shows).includes('nextCursor')) list.cursor = 'cursor'
  return {
    ...list,
    shows,
    headers: Object.fromEntries(Object.entries(HEADERS).filter(([name]) => headers.includes(name))),
  }
}
