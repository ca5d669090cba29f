// The command that makes a seal: new user, network, mount and PID namespaces, with the warden inside.
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { InputError } from '@sinkbox/core'

export const TOOL_PATH = [process.env.PATH, '/usr/sbin', '/usr/bin', '/sbin', '/bin'].join(delimiter)

const SYSTEM_BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
]

const REMEDY = `To allow unprivileged user namespaces:
  Ubuntu 24.04   sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
  Other Linux    sudo sysctl user.max_user_namespaces=10000
  Docker         --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`

export function cannotSeal(reason: string, remedy = REMEDY): InputError {
  return new InputError(`Cannot seal the program, so it was not run. ${reason}\n${remedy}`)
}

function findTool(name: string, fromPackage: string): string {
  const found = TOOL_PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync)
  if (found) return found
  throw cannotSeal(`There is no "${name}" program.`, `Install the package ${fromPackage}.`)
}

/**
 * Every address is local, but only the held ports have a route to one. So any other try fails at once, and the kernel
 * counts it. Where nftables is installed, it takes over from the routes, and also notes each address and port.
 */
const SCRIPT = `
set_up() {
  mount --no-mtab --all --fstab "$1/fstab" && ip -batch "$1/routes" || return
  { echo 0 > /proc/sys/net/ipv4/ip_unprivileged_port_start; } 2> /dev/null
  if nft -f "$1/watch.nft" 2> /dev/null; then echo watched; else ip rule delete priority 0 && echo unwatched; fi
}
set_up "$1" | "$2" "$3" "$4"
exit $?`

function routesFor(ports: number[]): string[] {
  return [
    'link set lo up',
    'route add local default dev lo src 127.0.0.1',
    'rule add priority 1 to 127.0.0.0/8 lookup local',
    ...ports.map((port) => `rule add priority 2 ipproto tcp dport ${port} lookup local`),
  ]
}

const watchFor = (ports: number[]) => `table inet seal {
  set blocked { type ipv4_addr . inet_proto . inet_service; flags dynamic; }
  set dialled { type inet_service; flags dynamic; }
  set served { type inet_service; flags dynamic; }
  chain output {
    type filter hook output priority 0;
    tcp flags & (syn | ack) == syn | ack add @served { tcp sport }
    ip daddr != 127.0.0.0/8 goto outward
    tcp flags & (syn | ack) == syn add @dialled { tcp dport }
  }
  chain outward {
    tcp dport { ${ports.join(', ')} } accept
    add @blocked { ip daddr . meta l4proto . th dport }
    meta l4proto tcp reject with tcp reset
    drop
  }
}`

/** Programs that ignore the environment read these. A conda installation has a bundle of its own. */
function bundlesFor(program: string): string[] {
  const folders = [dirname(program), ...(process.env.PATH ?? '').split(delimiter)]
  const candidates = [...SYSTEM_BUNDLES, ...folders.map((folder) => join(folder, '../ssl/cacert.pem'))]
  return [...new Set(candidates.filter(existsSync).map((file) => realpathSync(file)))]
}

export interface Layout {
  /** An empty place for its files. */
  folder: string
  program: string
  /** The ports at which a connection to another host is taken. */
  remotePorts: number[]
  /** The file of the certificates to trust. */
  bundle: string
  /** A line for `/etc/hosts`, by which a process with no environment finds its run. */
  signpost: string
}

export function sealCommand({ folder, program, remotePorts, bundle, signpost }: Layout): string[] {
  if (process.platform !== 'linux')
    throw cannotSeal('A seal needs Linux.', 'Run it in a Linux container or virtual machine, or leave out the seal.')
  const unshare = findTool('unshare', 'util-linux')
  findTool('ip', 'iproute2')

  function write(name: string, lines: string[]): string {
    writeFileSync(join(folder, name), `${lines.join('\n')}\n`)
    return join(folder, name)
  }
  const replacements = [
    [write('hosts', [`127.0.0.1 localhost ${hostname()}`, '::1 ip6-localhost', signpost]), '/etc/hosts'],
    [write('resolv.conf', ['nameserver 127.0.0.1']), '/etc/resolv.conf'],
    ...bundlesFor(program).map((file) => [bundle, file]),
    ...resolversOutside(write),
  ].filter(([, target = '']) => existsSync(target))
  const escaped = (path: string) =>
    path.replace(/[\s\\]/g, (each) => `\\${each.charCodeAt(0).toString(8).padStart(3, '0')}`)
  write(
    'fstab',
    replacements.map((paths) => `${paths.map(escaped).join(' ')} none bind`),
  )
  write('routes', routesFor(remotePorts))
  write('watch.nft', [watchFor(remotePorts)])

  const warden = fileURLToPath(new URL('./warden.cjs', import.meta.url))
  const namespaces = ['--map-root-user', '--net', '--mount-proc', '--pid', '--fork', '--kill-child']
  return [unshare, ...namespaces, '/bin/sh', '-c', SCRIPT, 'sinkbox-seal', folder, process.execPath, warden, unshare]
}

/** The C library may ask systemd, Avahi or nscd for a name, over a Unix socket that leads out of the seal. */
function resolversOutside(write: (name: string, lines: string[]) => string): string[][] {
  const file = '/etc/nsswitch.conf'
  const others = existsSync(file) ? readFileSync(file, 'utf8').replace(/^\s*hosts:.*/gm, '') : ''
  return [
    [write('nsswitch.conf', ['hosts: files dns', others]), file],
    [write('no-socket', []), '/var/run/nscd/socket'],
  ]
}
