// Lists all that a program could rely on in a built package. With a folder as its argument, it prints that as JSON.
import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { promisify } from 'node:util'

const run = promisify(execFile)
const firstGroups = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found)

/** What a declaration file exports by name, types included. */
function declaredIn(file) {
  const text = readFileSync(file, 'utf8')
  const listed = firstGroups(text, /^export (?:type )?\{([^}]*)\}/gm).flatMap((list) => list.split(','))
  const named = firstGroups(text, /^export (?:declare )?(?:const|function|class|interface|type) (\w+)/gm)
  const passedOn = firstGroups(text, /^export \* from '(.+)\.js'/gm)
  return [
    ...listed.flatMap((item) => /\w+$/.exec(item.trim()) ?? []),
    ...named,
    ...passedOn.flatMap((path) => declaredIn(join(file, '..', `${path}.d.ts`))),
  ]
}

function exportsOf(root) {
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  return Object.entries(exports).flatMap(([entry, { types, require }]) => [
    entry,
    ...(require ? [`${entry} (require)`] : []),
    ...(types ? declaredIn(join(root, types)).map((name) => `${entry} ${name}`) : []),
  ])
}

/** The members of an object and of its handles. What the declarations leave out is internal. */
function membersOf(object, path, declarations) {
  const names = [object, Object.getPrototypeOf(object)]
    .filter((each) => each !== Object.prototype)
    .flatMap(Object.getOwnPropertyNames)
    .filter(
      (name) =>
        name !== 'constructor' && new RegExp(`(?<!private (?:readonly )?)\\b${name}\\??[:(<]`).test(declarations),
    )
  const isHandle = (name) => path === 'box' && name !== 'env' && typeof object[name] === 'object'
  return names.flatMap((name) => [
    `${path}.${name}`,
    ...(isHandle(name) ? membersOf(object[name], `${path}.${name}`, declarations) : []),
  ])
}

async function commandLineOf(root) {
  const help = async (...args) => (await run(process.execPath, [join(root, 'dist/bin.js'), ...args, '--help'])).stdout
  const commands = firstGroups(await help(), /^ {2}([a-z]+) /gm).filter((name) => name !== 'help')
  const pages = await Promise.all(commands.map((command) => help(command)))
  const inEach = (pattern) =>
    commands.flatMap((command, position) => firstGroups(pages[position], pattern).map((name) => `${command} ${name}`))
  return { commands, flags: inEach(/^ {2}(--[a-z-]+)/gm), variables: inEach(/\b(SINKBOX_[A-Z_]+)/g) }
}

async function routesOf(url) {
  const { paths } = await (await fetch(`${url}/api/openapi.json`)).json()
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { parameters = [], requestBody }]) => {
      const fields = Object.keys(requestBody?.content['application/json'].schema.properties ?? {})
      const route = `${method.toUpperCase()} ${path}`
      return [route, ...[...parameters.map(({ name }) => name), ...fields].map((name) => `${route} ${name}`)]
    }),
  )
}

function policyOf(root) {
  const text = readFileSync(join(root, 'policy.schema.json'), 'utf8')
  const [, kinds] = /that kind's clauses\. ([^"]+)\."/.exec(text)
  const clauses = kinds.split('. ').flatMap((entry) => {
    const [kind, names] = entry.split(': ')
    return names.split(', ').map((name) => `${kind} ${name}`)
  })
  return { policyKeys: Object.keys(JSON.parse(text).properties), clauses }
}

export async function survey(root) {
  const { start } = await import(pathToFileURL(resolve(root, 'dist/index.js')).href)
  const client = join(root, 'dist/types/client/src')
  const declarations = readdirSync(client, { recursive: true })
    .filter((name) => name.endsWith('.d.ts'))
    .map((name) => readFileSync(join(client, name), 'utf8'))
    .join('\n')

  await using sinkbox = await start({ smtpTls: 'starttls' })
  const box = await sinkbox.sandbox()
  const refusal = await start({ zzzzzzzz: true }).catch((error) => error.message)
  const lists = {
    exports: exportsOf(root),
    members: [...membersOf(sinkbox, 'sinkbox', declarations), ...membersOf(box, 'box', declarations)],
    startOptions: /Choose from: (.*)\./.exec(refusal)[1].split(', '),
    env: Object.keys(box.env),
    containedEnv: Object.keys(await box.contain()),
    routes: await routesOf(sinkbox.url),
    ...(await commandLineOf(root)),
    ...policyOf(root),
  }
  return Object.fromEntries(Object.entries(lists).map(([part, names]) => [part, [...new Set(names)].sort()]))
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(JSON.stringify(await survey(process.argv[2]), null, 2))
